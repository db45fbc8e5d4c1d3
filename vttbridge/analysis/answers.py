"""The choices after a roll, as a command gives them: `push=yes`."""

from collections.abc import Sequence
from typing import Any

from vttbridge.language import Text, joined, message, quoted, slug
from vttbridge.model.campaign import Campaign
from vttbridge.problems import Problems, Where, suggestion
from vttbridge.rules.walk import Roll

_FLAG = Where("--choose")


class Answers:
    def __init__(self, campaign: Campaign, written: Sequence[str], problems: Problems) -> None:
        self._vocabulary, self._problems = campaign.game.vocabulary, problems
        self._written: dict[str, str] = {}
        # By the id of each question that was asked.
        self.given: dict[str, object] = {}
        questions = self._vocabulary.names("questions")
        for name, _, answer in (one.partition("=") for one in written):
            if not (id_ := questions.find(name)):
                text = message("This game has no choice {shown}.", shown=quoted(name))
                raise problems.fatal(_FLAG, text + suggestion(questions.closest(name)))
            self._written[id_] = answer or "yes"

    def to(self, choice: Roll) -> int:
        """The position of the answer, from 1. With several targets, each gives the same."""
        labels = [self._label(one) for one in choice.choices]
        written = self._written.get(choice.id) or self._written.get(choice.id.rpartition("-")[0])
        found = (
            at
            for at, (one, text) in enumerate(zip(choice.choices, labels, strict=True), 1)
            if slug(written or "") in map(slug, (str(one), text.en, text.fr))
        )
        if not (position := next(found, 0) if written else choice.usual):
            text = message(
                "Answer {question} with one of: {answers}.", question=quoted(choice.id), answers=joined(labels)
            )
            raise self._problems.fatal(_FLAG, text)
        answer = choice.choices[position - 1]
        self.given[choice.id] = answer.en if isinstance(answer, Text) else answer
        return position

    def _label(self, choice: Any) -> Text:
        if isinstance(choice, Text):
            return choice
        id_ = ("yes" if choice else "no") if isinstance(choice, bool) else str(choice)
        return self._vocabulary.groups["answers"].get(id_) or Text.same(id_)

    def warn_of_unasked(self) -> None:
        for id_ in self._written.keys() - self.given.keys() - {one.rpartition("-")[0] for one in self.given}:
            self._problems.warn(_FLAG, message("With these dice, nobody is asked {question}.", question=quoted(id_)))
