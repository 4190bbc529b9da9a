"""Posting what a platform allows of a parcel, and the first words of what the lead is then told."""

from dataclasses import replace

from bot.host.platform import Parcel
from engine.core.cards import italic, line, said

NO_FILES = "I could not attach a file, so I posted words in its place."
NO_PIN = "I could not pin a message."
NO_THREAD = "I could not use a thread, so its messages go in the room itself."


def with_fewer_files(parcel: Parcel) -> Parcel:
    """Without its documents if it has pictures too, since some workspaces take pictures alone. Otherwise with none."""
    pictures = [file for file in parcel.files if file.alt]
    kept = pictures if len(pictures) < len(parcel.files) else []
    notice = parcel.notice.model_copy(deep=True)
    notice.card.lines += [
        line(italic("I cannot attach the picture here. It shows:"), " ", said(file.alt))
        if file.alt
        else line(italic("I cannot attach this file here:"), " ", said(file.name))
        for file in parcel.files
        if file not in kept
    ]
    return replace(parcel, notice=notice, files=kept)
