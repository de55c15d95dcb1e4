"""Ships in words, such as "1 hepteres, 9 green fours with corvus and engine"."""

from dataclasses import dataclass, field, replace

from trierarch.engine.values import Json

from .columns import Column
from .meanings import Lexicon, Term
from .tokens import Token, tokens_of

_MOST_ALIKE = 100


@dataclass
class Phrase:
    """Some ships that are alike."""

    count: int | None = None
    kind: Token | None = None
    numbers: str | None = None
    name: str | None = None
    values: dict[Column, Json] = field(default_factory=dict)
    graded: list[tuple[Column, str]] = field(default_factory=list)
    """Words that stand for a figure, as "veteran" may."""
    unknown: list[str] = field(default_factory=list)
    """Words that may be her type."""
    asides: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Figures and words that contradict the rest, or belong to nothing."""

    @property
    def has_ships(self) -> bool:
        return self.kind is not None or self.count is not None


def phrases_of(text: str, lexicon: Lexicon) -> list[Phrase]:
    """Only the first can be without ships, and then it has what the text says of ships named before it."""
    phrases = [Phrase()]
    negated = False
    for joint, clause in _clauses(tokens_of(text, lexicon)):
        clause = _figures_as_kinds(clause, lexicon)
        last = phrases[-1]
        if _starts_ships(clause, last, lexicon):
            phrases += [Phrase()] if last.has_ships else []
            negated = False
        negated = _read_clause(phrases[-1], clause, negated and joint == "and", lexicon)
        shares_kind = joint == "and" and len(phrases) == 2 and last.count and (last.values or last.graded)
        if shares_kind and not last.kind and not last.unknown:  # 6 green and 6 regular triremes
            last.kind = phrases[-1].kind
    return phrases


def _clauses(tokens: list[Token]) -> list[tuple[str, list[Token]]]:
    clauses: list[tuple[str, list[Token]]] = [("", [])]
    for token in tokens:
        if token.kind in ("break", "and"):
            clauses.append((token.kind, []))
        else:
            clauses[-1][1].append(token)
    return [(joint, clause) for joint, clause in clauses if clause]


def _is_kind(token: Token, lexicon: Lexicon) -> bool:
    return token.kind == "term" and token.term is not None and token.term.column is lexicon.columns.kind


def _figures_as_kinds(clause: list[Token], lexicon: Lexicon) -> list[Token]:
    """In "one seven" the second figure is a ship. In "seven lemboi" it is not."""
    figures = [token for token in clause if token.kind == "count"]
    named = next((token for token in reversed(figures) if token.term), None)
    if named is None or any(_is_kind(token, lexicon) for token in clause):
        return clause
    if named is figures[0] and len(figures) == 1 and named is not clause[-1]:
        return clause
    return [replace(token, kind="term") if token is named else token for token in clause]


def _starts_ships(clause: list[Token], last: Phrase, lexicon: Lexicon) -> bool:
    if any(_is_kind(token, lexicon) for token in clause):
        return True
    first, *rest = clause
    if first.kind != "count":
        return False
    if not rest:
        return last.count is not None
    return not (rest[0].term and rest[0].term.is_counted)


def _read_clause(phrase: Phrase, clause: list[Token], negated: bool, lexicon: Lexicon) -> bool:
    """Whether it ends among things that she is without."""
    aboard, at = False, 0
    has_kind = any(_is_kind(token, lexicon) for token in clause)
    opens = not phrase.has_ships
    while at < len(clause):
        token, following = clause[at], clause[at + 1] if at + 1 < len(clause) else None
        before_kind = has_kind and phrase.kind is None and not aboard
        at += 1
        if token.kind in ("with", "without"):
            aboard, negated = aboard or not before_kind, token.kind == "without"
        elif token.kind == "count":
            counts_ships = phrase.count is None and not aboard
            if following and following.term and following.term.is_counted and not (counts_ships and before_kind):
                _note(phrase, following, following.term, token.figure, negated, lexicon)
                at += 1
            elif counts_ships and (opens or following is None):
                phrase.count = token.figure
            elif following and following.kind == "word" and (aboard or not opens):
                phrase.asides.append(f"{token.text} {following.text}")
                at += 1
            elif token.text.lower() not in ("a", "an"):
                phrase.doubts.append(token.text)
        elif token.term:
            figure = None
            if token.term.value is None and following and following.kind == "count":
                figure, at = following.figure, at + 1
            if token.term.value is None and figure is None and before_kind:
                phrase.asides.append(token.text)
            else:
                _note(phrase, token, token.term, figure, negated, lexicon)
            negated = negated and not before_kind
        elif token.kind == "numbers" and phrase.numbers is None:
            phrase.numbers = token.text
        elif token.kind == "name" and phrase.name is None:
            phrase.name = token.text
        elif token.kind == "word" and opens and not aboard:
            phrase.unknown.append(token.text)
        elif token.kind != "filler":
            phrase.asides.append(token.text)
    return negated


def _note(phrase: Phrase, token: Token, term: Term, figure: int | None, negated: bool, lexicon: Lexicon) -> None:
    column, kind = term.column, term.column.shape["kind"]
    value: Json = term.value
    if column is lexicon.columns.kind:
        if phrase.kind and phrase.kind.term != term:
            phrase.doubts.append(token.text)
        phrase.kind = phrase.kind or token
        return
    if kind == "list":
        added = [] if negated else [value] * min(1 if figure is None else figure, _MOST_ALIKE)
        phrase.values[column] = [*phrase.values.get(column, []), *added][:_MOST_ALIKE]
        return
    if kind == "flag":
        value = not negated and figure != 0
    elif value is None:
        is_one = len(column.path) == 2 and not token.text.lower().endswith(("s", "men"))
        value = figure if figure is not None else 0 if negated else 1 if is_one else None
        if value is None:
            phrase.asides.append(token.text)
            return
    elif negated:
        phrase.asides.append(f"no {token.text}")
        return
    elif kind == "whole":
        phrase.graded.append((column, token.text))
    if phrase.values.setdefault(column, value) != value:
        phrase.doubts.append(token.text)
