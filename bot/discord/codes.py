"""The error codes that White Cell's calls can meet, from Discord's "Opcodes and Status Codes"."""

from bot.chat.causes import REPORT_IT, Cause, Kind

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
TOO_MANY_CHANNELS = 30013
OLD_MESSAGE_EDITS = 30046
DMS_OPENED_TOO_FAST = 40003
TOO_LARGE = 40005
ALREADY_ANSWERED = 40060
MISSING_ACCESS = 50001
ANOTHERS_MESSAGE = 50005
DMS_CLOSED = 50007
MISSING_PERMISSIONS = 50013
THREAD_ARCHIVED = 50083
NO_SHARED_SERVER = 50278
THREAD_EXISTS = 160004

TOKEN = (40001, 50014)
NO_DMS = (UNKNOWN_USER, DMS_CLOSED, 50033, NO_SHARED_SERVER)
NO_THREAD = (30033, THREAD_ARCHIVED, THREAD_EXISTS, 160005, 160006, 160007)
_FILE_SIZE, _FILE_CONTENT, _UPLOADS_OFF = (30015, TOO_LARGE, 50045), (20009, 50046, 50110, 50123, 50146), (400001,)
NO_FILES = (*_FILE_SIZE, *_FILE_CONTENT, *_UPLOADS_OFF)

OUTAGE = Cause(Kind.TRY_AGAIN, "Discord did not answer.", "Check the network, and try again in a while.")
BUSY = Cause(Kind.TRY_AGAIN, "Discord asks me to slow down.", "Try again in a while.")
BAD_TOKEN = Cause(
    Kind.TRY_AGAIN,  # nobody on Discord can be told
    "Discord no longer accepts DISCORD_TOKEN.",
    "Whoever runs White Cell must reset the token in the developer portal, and restart with the new one.",
)
FORBIDDEN = Cause(
    Kind.NEEDS_A_PERSON,
    "I lack a permission.",
    "An administrator must give White Cell its permissions back, in the server and in that channel "
    "(whitecell doctor lists them).",
)
NO_TWO_FACTOR = Cause(
    Kind.NEEDS_A_PERSON,
    "This server requires two-factor sign-in (2FA), and the bot's owner does not have it.",
    "Whoever owns the bot's application must turn it on, in Discord under User Settings, My Account.",
)
NO_ATTACH_FILES = Cause(
    Kind.DO_WITHOUT,
    "I lack the Attach Files permission.",
    "An administrator can give it to White Cell, in the server and in the game's channels.",
)

_SORTED: dict[tuple[int, ...], Cause] = {
    # Try again
    (20016, 20022, 20028, 20029, 30034, OLD_MESSAGE_EDITS, DMS_OPENED_TOO_FAST, 40062): BUSY,
    (40004, 40006, 40043, 110001, 130000): Cause(
        Kind.TRY_AGAIN, "Discord has turned this off for a while.", "Try again later."
    ),
    TOKEN: BAD_TOKEN,
    # Do without
    NO_DMS: Cause(
        Kind.DO_WITHOUT,
        "They take no DMs from me.",
        "They can allow Direct Messages in this server's Privacy Settings.",
    ),
    _FILE_SIZE: Cause(Kind.DO_WITHOUT, "A file is larger than Discord takes here.", "Its sender can shrink it."),
    _FILE_CONTENT: Cause(Kind.DO_WITHOUT, "Discord refuses a file's content.", "Its sender can use another file."),
    _UPLOADS_OFF: Cause(
        Kind.DO_WITHOUT,
        "Discord has limited uploads in this server.",
        "The server's owner can ask Discord's support to lift that.",
    ),
    (30003,): Cause(Kind.DO_WITHOUT, "The channel has all the pins that Discord allows.", "Someone can unpin a few."),
    (50019, 50021): Cause(Kind.DO_WITHOUT, "That message cannot be pinned."),
    NO_THREAD: Cause(
        Kind.DO_WITHOUT,
        "The thread is locked, or the server has all the threads that Discord allows.",
        "A moderator can unlock it, or close some others.",
    ),
    (UNKNOWN_CHANNEL,): Cause(Kind.DO_WITHOUT, "Its channel has been deleted."),
    (UNKNOWN_MESSAGE, ANOTHERS_MESSAGE): Cause(Kind.DO_WITHOUT, "The message has been deleted, or is another bot's."),
    (10007, 10009, 40032): Cause(Kind.DO_WITHOUT, "That person has left the server or the call."),
    (10015, 10062, ALREADY_ANSWERED, 40094, 50027): Cause(
        Kind.DO_WITHOUT, "My answer came too late for Discord.", "Use the command or the button again."
    ),
    # Needs a person
    (MISSING_ACCESS, MISSING_PERMISSIONS): FORBIDDEN,
    (UNKNOWN_GUILD, 50055): Cause(
        Kind.NEEDS_A_PERSON,
        "I am not a member of the server.",
        "An administrator must add White Cell with its invite link (whitecell doctor prints it).",
    ),
    (60003,): NO_TWO_FACTOR,
    (TOO_MANY_CHANNELS, 30061): Cause(
        Kind.NEEDS_A_PERSON,
        "The server has all the channels that Discord allows.",
        "An administrator must delete some, or a lead must archive a finished game.",
    ),
    (30060,): Cause(
        Kind.NEEDS_A_PERSON,
        "The channel has all the permission entries that Discord allows.",
        "An administrator must remove some.",
    ),
    (20031,): Cause(
        Kind.NEEDS_A_PERSON,
        "A channel's name would have a word that this server does not allow.",
        "The lead must end this game, and make it again under another name.",
    ),
    (40058, 50008, 50024): Cause(
        Kind.NEEDS_A_PERSON,
        "That kind of channel does not take my messages.",
        "An administrator must make it a text channel, or the lead must make the game in one.",
    ),
    (50074,): Cause(
        Kind.NEEDS_A_PERSON,
        "The server uses one of the game's channels for its rules or updates.",
        "An administrator must choose another, in Server Settings under Community.",
    ),
    (40002, 50009, 50178): Cause(
        Kind.NEEDS_A_PERSON,
        "Discord wants the bot's account verified first.",
        "Whoever owns the bot's application must verify their Discord account.",
    ),
    (10002, 20012, 30032): Cause(
        Kind.NEEDS_A_PERSON,
        "The bot's application is gone, or cannot take more commands.",
        "Whoever runs White Cell must check it in the developer portal.",
    ),
    (40333, 50041): Cause(
        Kind.NEEDS_A_PERSON,
        "Discord turns away requests from this machine, or to this address.",
        "Whoever runs White Cell must check its proxy and WHITECELL_DISCORD_API.",
    ),
    (200000, 200001, 240000): Cause(
        Kind.THIS_MESSAGE,
        "The server's AutoMod or Discord's link filter blocked it.",
        "An administrator can exempt White Cell's role, in Server Settings under AutoMod.",
    ),
    (50006, 50035, 50109): Cause(Kind.THIS_MESSAGE, "Discord found it malformed.", REPORT_IT),
}
CAUSES = {code: cause for group, cause in _SORTED.items() for code in group}
