"""The rules in our own words, and the numbers that a table may change."""

from __future__ import annotations

from ...rules import Setting
from ...ruleset import RuleSet
from ...words import spelled

BLACK_SHIPS = RuleSet(
    "black-ships",
    "Black Ships",
    "Tiny galleys in formation, where skill decides a fight and orders are scarce.",
    "From “Are You Sure They Should Be Black?” (revision 1), which appeared on the ancientrules blog.",
    commonest=("combat", "command-points", "initiative", "grounding", "refloat", "order-cost"),
)
rule = BLACK_SHIPS.rule

SHIPS = rule(
    "ships",
    "Ships and bases",
    "All bases are alike, {20|base_depth_mm} mm from bow to stern: one base depth. {Size is 1 for a penteconter (a "
    "light galley), 2 for a trireme or merchant, and 3 for anything larger|size.|Each type has the size that this "
    "table's chart gives}. A ship's seamanship, her crew's skill, runs from 1, hopeless, to 6.",
    source="1 Models; 2 Ship types; 3 Seamanship",
)
RATINGS = rule(
    "ratings",
    "Random seamanship",
    "Roll {an average die, on which 1 reads as 3 and 6 as 4|average_die.|a die, and read it on this table's chart}. "
    "Athenians add {1|athenian_bonus}.",
    "ruling",
    "We take the text's “ide” as a slip for “die”.",
)
SEAMANSHIP = rule(
    "seamanship",
    "A seamanship roll",
    "A die plus the rating passes on {7|seamanship_target} or more.",
    "ruling",
    "The text never defines it. High is good, as in combat.",
)
TURN = rule(
    "turn", "A turn", "Both sides move and fight in a turn, and may bid points to move first.", source="11 Command"
)
TURN_ORDER = rule(
    "turn-order",
    "The order of a turn",
    "Each turn opens with a fresh roll for command points, and then the bids. Fights come after both sides' moves.",
    "ruling",
    "The text names the parts of a turn, and not their order.",
)
COMMAND = rule("command", "Command points", "Each side rolls one die for its command points.", source="11 Command")
UNSPENT = rule(
    "unspent",
    "Unspent points",
    "{Points are lost when the turn ends.|bank_points|Points that are not spent are saved.} A new formation has "
    "as many ships as its side can pay for, and grows by joining.",
    "ruling",
    "Nothing in the text lets a side save them.",
)
BIDS = rule(
    "bids",
    "Bidding for first move",
    "Each side secretly bids any of its points. The higher bid moves first, a die breaks a tie, and {both sides "
    "pay|bid_payer|only the winner pays}.",
    "ruling",
    "If a bid were free, everyone would bid the most.",
)
PRICES = rule(
    "prices",
    "The price of orders",
    "In points, a ship or a whole formation pays {1|cost.start} to start and {1|cost.stop} to stop. Going into line "
    "abreast costs {1|cost.change_shape}. Forming costs {2|cost.form} a ship, and joining {2|cost.join}.",
    source="6 Formation Changes; 11 Command; 13 Reforming",
)
UNDER_WAY = rule(
    "under-way",
    "Under way",
    "Fleets begin halted, in any formations they like. Only a change is paid for: to keep moving, to leave a "
    "formation and to name a leader are free.",
    "ruling",
    "The text prices starting and stopping, and not what lies between.",
)
MOVEMENT = rule(
    "movement",
    "Movement",
    "A lone ship goes {3|move.alone} base depths, any way that it has room. A formation goes {2|move.in_formation}, "
    "and never outruns its slowest ship.",
    source="5 Movement; 7 Manoeuvre",
)
FORMATIONS = rule(
    "formations",
    "Formations",
    "Ships in formation keep their bases touching, and use the seamanship of their leader, as a rule the flagship.",
    source="4 Formation",
)
WHEELING = rule(
    "wheeling",
    "Wheeling",
    "To turn, a formation pivots on its inner ship. The outer one makes a full move and the others keep in line.",
    source="7 Manoeuvre",
)
SHAPES = rule(
    "shapes",
    "Changing shape",
    "A formation may go from line ahead (one behind another) to line abreast (side by side). In doing so no ship goes "
    "further than a lone ship may.",
    source="6 Formation Changes",
)
LINE_AHEAD = rule(
    "line-ahead",
    "Back into line ahead",
    "A formation may change back to line ahead, at the same price and within the same distance.",
    "ruling",
    "The text gives the change one way only.",
)
FORMING = rule(
    "forming",
    "Forming and joining",
    "Ships may form up if none of them is in combat, and a lone ship may join a formation.",
    source="13 Reforming",
)
IN_COMBAT = rule(
    "in-combat",
    "In combat",
    "A ship is in combat while she is tied in a fight, and in the turn that her formation is disrupted. That bars "
    "joining as it bars forming.",
    "ruling",
    "The text does not say when combat ends.",
)
LEADERS = rule(
    "leaders",
    "A lost leader",
    "The owner names a new one. Until then the best seaman leads.",
    "ruling",
    "The text does not say.",
)
COMBAT = rule(
    "combat",
    "Combat",
    "Each side totals a die, its seamanship (the crew's skill) and its tactical factors. The higher total wins.",
    source="8 Combat",
)
FACTORS = rule(
    "factors",
    "Tactical factors",
    "{+1|factor.larger_formation} for the larger formation, {+1|factor.larger_ship} a step of size, "
    "{+2|factor.flank} from the flank and {+2|factor.closing_in} for closing in. "
    "{−1|factor.alone_against_a_formation} for a lone ship against a group, and {−1|factor.facing_several_groups} "
    "for one group against several.",
    source="9 Tactical Factors",
)
READINGS = rule(
    "readings",
    "Who takes each factor",
    "Size helps only the larger ship. Formations compare their numbers only with each other. A lone ship has her "
    "penalty against any formation, and the two penalties add up. Only an attacker has a flank bonus.",
    "ruling",
    "Otherwise size and numbers would each count twice.",
)
ATTACKS = rule(
    "attacks",
    "Attacks in a turn",
    "A ship or formation attacks once a turn, closing in apart, and defends as often as it must.",
    "ruling",
    "The text sets no limit.",
)
LOSING = rule(
    "losing",
    "Losing a fight",
    "A lone ship that loses is rammed and removed. A formation that loses is disrupted: it breaks up.",
    source="8 Combat; 10 Outcomes",
)
BEATEN = rule(
    "beaten",
    "What the loser suffers",
    "An attacker that loses suffers as a defender would. A disrupted formation dissolves, and none of it sinks.",
    "ruling",
    "The text speaks of the loser, whoever began it, and does not say what disruption is.",
)
TIES = rule(
    "ties",
    "A tie",
    "Nothing happens. Both stay in combat, and fight a round each turn until one wins or they disengage. That holds "
    "every ship of a formation: none leaves it, and it neither reforms nor attacks another enemy. If it is broken up, "
    "its fights end.",
    "ruling",
    "A tie has no loser.",
)
NO_RAM = rule(
    "no-ram",
    "Merchants, and ships aground",
    "They never attack. If they win, the enemy is only driven off, even a formation.",
    "ruling",
    "They can defend themselves but cannot ram.",
)
CLOSING_IN = rule(
    "closing-in",
    "Closing in",
    "In the turn that a formation disrupts another, each of its ships may leave it to duel one of the losers, at "
    "{+2|factor.closing_in}.",
    "ruling",
    "The text gives the advantage only at first.",
)
WITHDRAWAL = rule(
    "withdrawal",
    "Backing out",
    "After a ram the victor begins its next move by backing at least one base depth, at no cost.",
    "ruling",
    "The text does not say when, or at what price.",
)
WRECKS = rule("wrecks", "Wrecks", "A rammed ship leaves a marker that no ship may cross.", source="10 Outcomes")
SHORE = rule(
    "shore",
    "Inshore",
    "Within one move of land, make a seamanship roll each turn. A lone ship that fails runs aground. A formation "
    "breaks up, and its ships roll for themselves in the next turn.",
    source="12 Terrain",
)
STAYING_INSHORE = rule(
    "staying-inshore",
    "Staying inshore",
    "A ship is inshore until her player says otherwise, and rolls even while halted. When a formation fails, none "
    "of it runs aground in that turn, and each ship may reform once she has rolled alone or reached open water.",
    "ruling",
    "The text excuses no ship from the roll, and grounds only those that fail alone.",
)
AGROUND = rule(
    "aground",
    "Aground",
    "From the next turn, {a seamanship roll refloats the ship. If it stays stuck,|holing_first|a seamanship roll "
    "refloats the ship. But first,} {a 1|roll.holing} on another die holes it, and it leaves no wreck marker.",
    "ruling",
    "This loses an average crew 1 time in 7. Holing first would lose it twice as often.",
)
SCORE = rule(
    "score", "The score", "A side counts one for each enemy ship lost.", "ruling", "The text has no victory points."
)

setting = BLACK_SHIPS.setting

SEAMANSHIP_TARGET = setting(
    "seamanship_target", "A seamanship roll passes on", 7, "ruling", SEAMANSHIP.reason, low=2, high=13
)
BID_PAYER = setting("bid_payer", "Who pays a bid", "both", "ruling", BIDS.reason, choices=("both", "winner"))
BANK_POINTS = setting("bank_points", "Command points can be saved", False, "ruling", UNSPENT.reason)
HOLING_FIRST = setting("holing_first", "Roll for holing before refloating", False, "ruling", AGROUND.reason)
BASE_DEPTH = setting("base_depth_mm", "Base depth in millimetres", 20, "printed", "", low=1, high=200)


def _cell(id: str, chart: str, row: str, column: str, value: int, low: int, high: int) -> Setting[int]:
    return setting(id, f"{chart}: {row}", value, "printed", "", low=low, high=high, chart=chart, row=row, column=column)


SIZES = {
    type: _cell(f"size.{type}", "Size", spelled(type), "Size", size, 1, 6)
    for type, size in (("penteconter", 1), ("trireme", 2), ("merchant", 2), ("quinquereme", 3), ("hexereme", 3))
}
DEPTHS = {
    id: _cell(f"move.{id}", "Move", spelled(id), "Base depths", depths, 0, 12)
    for id, depths in (("alone", 3), ("in_formation", 2))
}
COSTS = {
    order: _cell(f"cost.{order.replace('-', '_')}", "Orders", spelled(order), "Points", points, 0, 6)
    for order, points in (("start", 1), ("stop", 1), ("change-shape", 1), ("form", 2), ("join", 2))
}
FACTOR = {
    id: _cell(f"factor.{id}", "Factors", spelled(id), "Added", value, -6, 6)
    for id, value in (
        ("larger_formation", 1),
        ("facing_several_groups", -1),
        ("alone_against_a_formation", -1),
        ("larger_ship", 1),
        ("closing_in", 2),
        ("flank", 2),
    )
}
HOLED_ON = _cell("roll.holing", "Rolls", "Holed", "Highest face that does it", 1, 1, 6)
ATHENIAN_BONUS = _cell("athenian_bonus", "Random seamanship", "Athenian", "Rating", 1, 0, 5)
AVERAGE_DIE = tuple(
    setting(
        f"average_die.{face + 1}",
        f"Random seamanship: Face {face + 1}",
        rating,
        "ruling",
        "The text gives no faces. These suit a plain die and a real average one alike.",
        low=1,
        high=6,
        chart="Random seamanship",
        row=f"Face {face + 1}",
        column="Rating",
    )
    for face, rating in enumerate((3, 2, 3, 4, 5, 4))
)

BLACK_SHIPS.chapter("set-up", SHIPS, RATINGS, FORMATIONS, TURN, TURN_ORDER)
BLACK_SHIPS.chapter("command-points", COMMAND, UNSPENT)
BLACK_SHIPS.chapter("bids", BIDS)
BLACK_SHIPS.chapter(
    "moves", MOVEMENT, PRICES, UNDER_WAY, WHEELING, SHAPES, LINE_AHEAD, FORMING, LEADERS, WITHDRAWAL, WRECKS
)
BLACK_SHIPS.chapter("combat", COMBAT, FACTORS, READINGS, ATTACKS, LOSING, BEATEN, CLOSING_IN, TIES, IN_COMBAT, NO_RAM)
BLACK_SHIPS.chapter("shore", SHORE, SEAMANSHIP, STAYING_INSHORE, AGROUND)
BLACK_SHIPS.chapter("winning", SCORE)
