"""The faces for an attack's rolls: those really thrown, and the rest from a seed."""

import random
from collections.abc import Callable, Sequence

from vttbridge.language import message
from vttbridge.problems import Problems, Where
from vttbridge.rules.attack import Attack
from vttbridge.rules.dice import faces_of
from vttbridge.rules.walk import Roll

_FLAGS = {False: "--dice", True: "--defence-dice"}


def faces_for(
    attack: Attack,
    attacker: Sequence[int],
    defender: Sequence[int],
    seed: int,
    problems: Problems,
    answer: Callable[[Roll], int] = lambda choice: choice.usual,
) -> dict[str, list[int]]:
    """Each side's faces fill its rolls in order, and must end where a roll does."""
    dice, given = random.Random(seed), {False: attacker, True: defender}
    left = {side: list(faces) for side, faces in given.items()}
    faces: dict[str, list[int]] = {}
    asked: list[Roll] = []
    # The sides whose faces ended in the middle of a roll.
    spare: set[bool] = set()

    def throw(roll: Roll) -> None:
        if roll.form == "choice":
            faces[roll.id] = [answer(roll)]
            return
        possible = faces_of(roll.sides, roll.form)
        # Drawn even where they are given, so that giving some dice does not change the others.
        thrown, own = [dice.randint(possible[0], possible[-1]) for _ in range(roll.count)], left[roll.is_defenders]
        asked.append(roll)
        if 0 < len(own) < roll.count:
            left[roll.is_defenders] = []
            spare.add(roll.is_defenders)
        elif own:
            thrown, left[roll.is_defenders] = own[: roll.count], own[roll.count :]
        for face in thrown:
            if face not in possible:
                text = message("A d{sides} has no face {face}.", sides=_sides(roll), face=face)
                raise problems.fatal(Where(_FLAGS[roll.is_defenders]), text)
        faces.setdefault(roll.id, []).extend(thrown)

    def finish(roll: Roll) -> None:
        """With the dice that its highest faces add."""
        throw(roll)
        while more := next((other for other in attack.rolls(faces) if other.id == roll.id), None):
            throw(more)

    waiting = attack.rolls(faces)
    while waiting:
        finish(waiting[0])
        waiting, wanted = waiting[1:], attack.rolls(faces)
        # A roll that had to wait for this one takes its place in the order of the rules.
        if not set(wanted) <= set(waiting):
            waiting = wanted
    for side in (side for side in given if left[side] or side in spare):
        needed = " + ".join(f"{roll.count}d{_sides(roll)}" for roll in asked if roll.is_defenders == side)
        if needed:
            text = message("Dice given: {given}. This side rolls {needed}.", given=len(given[side]), needed=needed)
        else:
            text = message("Dice given: {given}. This side rolls none.", given=len(given[side]))
        raise problems.fatal(Where(_FLAGS[side]), text)
    return faces


def _sides(roll: Roll) -> str:
    return "F" if roll.form == "fudge" else str(roll.sides)
