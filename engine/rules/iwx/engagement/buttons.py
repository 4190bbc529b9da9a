"""The buttons of a hearing, shared by its cards and by `status`."""

from engine.core.cards import Button
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.sequence import KIND_WORDS, Phase
from engine.rules.iwx.view import Progress

_SHEETS = {"holistic": "score", "criteria": "criteria", "comparison": "compare"}


def _named(hearing: Hearing, label: str) -> str:
    """Where debates run side by side, a button names its own."""
    return f"{label} ({hearing.label})" if hearing.thread and hearing.label not in label else label


def _now(view: Progress, hearing: Hearing, label: str, verb: str, **looks: object) -> Button:
    prompt = f"{view.prompt}.{hearing.key}.{hearing.phase}"
    label = _named(hearing, label)
    return Button.model_validate({"label": label, "command": verb + hearing.aim, "prompt": prompt, **looks})


def for_the_floor(view: Progress, hearing: Hearing, phase: Phase) -> list[Button]:
    """An argue button outlives its phase, so that text sent late can be kept."""
    done = _now(view, hearing, "We are ready" if phase.preparing else "I have finished", "done")
    whole = f"{view.prompt}.{hearing.key}"
    if not phase.kinds:
        remark = _now(view, hearing, "Add a remark", "argue")
        return [done.model_copy(update={"style": "primary"}), remark]
    argue = [
        Button(
            label=_named(hearing, f"{'Draft' if phase.preparing else 'Make'} a {KIND_WORDS[kind]}"),
            command=f"argue{f' kind={kind}' if hearing.rival else ''}{hearing.aim}",
            prompt=whole,
            style="primary",
        )
        for kind in phase.kinds
    ]
    post = (
        []
        if phase.preparing or "prepare-rebuttal" in phase.clocks
        else [
            _now(view, hearing, "Post our drafts", "post"),
            _now(view, hearing, "Pick from our drafts", "pick-drafts"),
        ]
    )
    return [*argue, *post, done]


def to_score(view: Progress, hearing: Hearing) -> Button:
    verb = _SHEETS[view.head_to_head] if hearing.rival else "guided" if view.guided else "score"
    return _now(view, hearing, f"Score {hearing.name}", verb, style="primary", form=True)


def to_announce(view: Progress, hearing: Hearing) -> list[Button]:
    what = "modifiers" if hearing.rival else "target"
    return [
        _now(view, hearing, f"Announce the {what}", "announce", style="good"),
        _now(view, hearing, "Announce with changes", "announce", form=True),
    ]


def for_the_bench(view: Progress, hearing: Hearing) -> list[Button]:
    """What control may want before the target is announced."""
    continuing = [_now(view, hearing, "Let it continue", "sustain")] if hearing.may_be_sustained else []
    return [
        _now(view, hearing, "Put a question", "question"),
        _now(view, hearing, "Strike an argument", "strike"),
        _now(view, hearing, "Add a modifier", "modifier"),
        _now(view, hearing, "Set the margin", "margin"),
        *continuing,
    ]


def to_roll(view: Progress, hearing: Hearing, label: str = "Roll the dice") -> Button:
    return _now(view, hearing, label, "roll", style="primary")


def to_reroll(view: Progress, hearing: Hearing) -> list[Button]:
    return [
        _now(view, hearing, "Use a reroll", "reroll", style="primary"),
        _now(view, hearing, "Let it stand", "stand"),
    ]


def to_uncover(view: Progress, hearing: Hearing) -> list[Button]:
    return [
        _now(view, hearing, "Uncover the dice", "uncover", style="primary"),
        _now(view, hearing, "Keep them hidden", "uncover conceal=yes"),
    ]


def to_hand_over(view: Progress, hearing: Hearing) -> Button:
    return _now(view, hearing, "Hand over the floor", "floor")


def to_correct(view: Progress, hearing: Hearing) -> Button:
    """It lasts the turn."""
    label = f"Correct {hearing.label}'s score"
    return Button(label=label, command=f"correct action={hearing.key}", prompt=str(view.turn), form=True)


def to_move_trackers(hearing: Hearing) -> list[Button]:
    side = hearing.contest.winner if hearing.contest and hearing.contest.winner else hearing.side
    return [
        Button(label="Change influence", command=f"influence {side}", form=True),
        Button(label="Change will to fight", command="will", form=True),
    ]


def to_narrate(view: Progress, hearing: Hearing) -> Button:
    return Button(
        label=f"Narrate {hearing.name}", command=f"narrate action={hearing.key}", prompt=view.prompt, style="good"
    )


def to_move_on(prompt: str, more: bool) -> Button:
    label = "Open the next action" if more else "Go to step 5"
    return Button(label=label, command="next", prompt=prompt, style="primary")


def to_pass_over(hearing: Hearing, prompt: str) -> Button:
    return Button(label=f"Pass over {hearing.name}", command="next skip=yes", prompt=prompt, style="danger")
