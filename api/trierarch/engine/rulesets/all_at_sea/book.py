"""The rules in our own words."""

from __future__ import annotations

from ...ruleset import RuleSet

ALL_AT_SEA = RuleSet(
    "all-at-sea",
    "All At Sea",
    "Sailing, ramming and boarding with a model for every hand. Its charts are lost, so most numbers are stand-ins.",
    "From “All At Sea” by Nick Davis, for The Lord of the Rings Strategy Battle Game (US White Dwarf 295).",
    commonest=(
        "sail",
        "ram",
        "fight",
        "shoot",
        "wind-change",
        "wind",
        "row",
        "ram-strength",
        "cut-loose",
        "point-of-sail",
        "crew",
        "course",
        "drift",
        "wound",
        "contact",
        "siege-shot",
        "size",
        "complement",
        "rail",
        "courage",
        "dispute",
    ),
)
rule = ALL_AT_SEA.rule

LOST = "The article's chart is lost."
SILENT = "The text leaves this open."

TURN = rule(
    "turn",
    "The turn",
    "The base game's phases stand. Ships move before the models on them, crews shoot in the Shoot phase, and boarders "
    "fight in the Fight phase. Boats have rules of their own, not covered here.",
    source="Getting Your Feet Wet; When is a boat a ship?",
)
PRIORITY = rule(
    "priority",
    "Priority",
    "In each turn both sides roll a die, and the higher moves first and shoots first. A tie goes to the side that did "
    "not have priority last turn, or in the first turn to Good.",
    "base-game",
)
SIZES = rule(
    "sizes",
    "Ship sizes",
    "Length makes a ship small, medium or large, which sets its crew, room, Defence and Batter points (the damage "
    "that sinks it). Umbar's ships have {1|umbar_defence} more Defence. Players may agree on other designs.",
    "stand-in",
    LOST,
)
COMPLEMENT = rule(
    "complement",
    "The complement (all aboard)",
    "A ship needs a captain or a named hero. Of its points, heroes take half at most and engines a third. Of its "
    "models, a third at most have missile weapons and a third at least are sailors, as all Corsairs are.",
    source="When is a boat a ship?; Sailors",
)
WHO_SAILS = rule(
    "who-sails",
    "Who may sail",
    "Evil takes one Troll a ship at most, no Gollum, and Gríma only beside Saruman. Good takes neither Gwaihir nor "
    "Ents. Each named hero appears once, and is always away from their realm. Riders go on foot, and Trolls find "
    "nothing to throw. Corsairs serve Evil, and human and Elven sailors Good.",
    source="When is a boat a ship?; Sailors",
)
COUNTING = rule(
    "counting",
    "Counting a complement",
    "Fractions are exact and ship by ship, and named heroes are unique across a side. A large creature fills three "
    "places, and otherwise counts as one model.",
    "ruling",
    SILENT,
)
CREW = rule(
    "crew",
    "Crew",
    "Each turn, name the sailors who work the ship. Below the minimum she makes half speed, and below half of it, "
    "rounded down, she is adrift.",
    source="When is a boat a ship?",
)
WHO_CREWS = rule(
    "who-crews",
    "Who crews",
    "Sailors do, and on a prize anyone but large creatures. Crew may defend themselves and repel boarders, but "
    "whoever shoots or attacks is not crew that turn.",
    "ruling",
    "Captors have to work a prize with whoever is aboard.",
)
WIND = rule(
    "wind",
    "The wind",
    "The wind is named for where it comes from. One die sets it. In each later turn {a 1 shifts it a compass point "
    "anticlockwise, and a 6 clockwise|wind_shift.|a die may shift it, by this table's chart}.",
    "stand-in",
    LOST,
)
ARCS = rule(
    "arcs",
    "Points of sail",
    "Wind less than 45° off the bow is bow on (from ahead), and more than 135° off is astern (from behind). The rest "
    "is abeam (from the side).",
    "ruling",
    "The diagram is lost.",
)
MOVING = rule(
    "moving",
    "Sails or oars",
    "A ship makes her move in the Move phase. One with both sails and oars picks either for the turn.",
    source="Getting Your Feet Wet; Determining Wind Direction",
)
SAILING = rule(
    "sailing",
    "Sailing",
    'A ship sails {8|sail_inches}" if she starts with the wind bow on, D6+{8|sail_inches}" with it abeam and '
    '2D6+{8|sail_inches}" with it astern. Elven ships add {2|elven_inches}".',
    source="Sailing ships; Sailing Special Rules",
)
COMING_ROUND = rule(
    "coming-round",
    "Turning with the wind",
    'Bringing the wind astern within half the move adds D3". Turning into it takes D6" from what is left, and ends '
    "all turning. Neither die is halved, and neither applies if the ship began that way.",
    "ruling",
    "The text does not say how these meet half speed.",
)
TURNING = rule(
    "turning",
    "Turns under sail",
    'A turn is 45° at most, and needs a straight run before it. Each 10" of the move allows so many turns. One made '
    "on the mark counts towards the next stretch, and unused ones are lost.",
    "ruling",
    "This makes the article's own example legal.",
)
ROWING = rule(
    "rowing",
    "Rowing",
    'Oars give {5|oar_inches}" forwards or backwards in any wind, and a pivot of 45° before the move. Turns of 45° '
    'need no run, and each past the free ones costs {2|oar_turn_inches}".',
    source="Determining Wind Direction; Maneuvering By Oars",
)
OAR_TURNS = rule(
    "oar-turns",
    "Paying for turns under oars",
    "The opening pivot costs nothing, and uses up no free turn. A short-handed ship halves her move, double time "
    "included, and then pays for her turns in full.",
    "ruling",
    SILENT,
)
DOUBLE_TIME = rule(
    "double-time",
    "Double time",
    "A burst at the oars adds a roll to the move. It is forwards only, and allows one turn in all.",
    "ruling",
    "The text has the burst and its one turn, and does not say whether a ship may back at that speed.",
)
DRIFT = rule(
    "drift",
    "Adrift",
    "A ship with no way of moving is carried D3\" by the wind, or a river's flow. Grappled ships count as adrift.",
    source="Adrift; Getting Ships into Contact",
)
DRIFTING_TOGETHER = rule(
    "drifting-together",
    "Drifting together",
    "Ships that are grappled to each other drift as one, on one roll.",
    "ruling",
    "Separate rolls would pull them apart.",
)
RAMMING = rule(
    "ramming",
    "Ramming",
    "A rammer turns once at most on its way in. Its Strength is half its Defence, rounded down, and 1 more for each "
    "inch run, up to 10. Modifiers come last. A wound costs Batter points and grapples the ships.",
    source="Ramming Speed",
)
RAM_LIMITS = rule(
    "ram-limits",
    "The limits of a ram",
    "A ship rams once a turn, and never in a turn that she rows backwards. Only whole inches of her run count. "
    "Modifiers leave the Strength within 1 to 10.",
    "ruling",
    "The text caps the Strength only before its modifiers. The wound chart runs from 1 to 10.",
)
FITTED_RAM = rule(
    "fitted-ram",
    "A fitted ram",
    "A ram on the model re-rolls a failed roll to wound, and is itself hit only on {a 6|recoil.fitted_ram|#+}.",
    source="Ramming Speed",
)
RECOIL = rule(
    "recoil",
    "The rammer's risk",
    "The rammer is hit on {5|recoil.other}+, or on {3|recoil.smaller}+ by a larger ship, at the ram's own Strength. "
    "A wound costs it D3 Batter points.",
    source="Ramming Speed",
)
RAM_ROLLS = rule(
    "ram-rolls",
    "The dice of a ram",
    "Where a wound takes two dice, a fitted ram re-rolls each of them once. The rammer always rolls for its own "
    "risk, against its own Defence and with no re-roll.",
    "ruling",
    "The base game re-rolls die by die, and the text excuses no rammer from the risk.",
)
SINKING = rule(
    "sinking", "Sinking", "A ship sinks at 0 Batter points. All aboard swim, and her grapples end.", "ruling", SILENT
)
SIEGE = rule(
    "siege",
    "Siege engines",
    "An engine fires at a ship or her crew, in a 45° arc over the bow unless it swivels. Its shots scatter, and a "
    "wound on a ship calls for a roll on the Batter chart.",
    source="Attacking Ships",
)
SIEGE_ROLLS = rule(
    "siege-rolls",
    "The dice of a siege shot",
    "An engine fires once a turn. Roll to hit on its crew's Shoot value, then to scatter, then to wound. The foe "
    'places a stray within 6": a near one on another of their own, if there is one, and a wide one on anything or '
    "nothing.",
    "base-game",
)
CONTACT = rule(
    "contact",
    "Contact",
    "A bow that meets a bow, a stern, or a side squarely is headlong, with little room to board. All else is "
    "alongside: after moving, swing the hulls together about the point where they met.",
    source="Getting Ships into Contact",
)
GRAPPLING = rule(
    "grappling",
    "Grappling",
    "Ships that touch to board are grappled with no roll, and drift until cut loose. After a ram that fails to wound, "
    "that is the rammer's choice.",
    "ruling",
    "Two passages disagree, and this leaves each a job.",
)
PREPARING = rule(
    "preparing",
    "Preparing to board",
    'When ships grapple, and before models make their own moves, each side may shift its models 1". The defender '
    "goes first.",
    source="Prepare for Boarding!",
)
WALKING = rule(
    "walking",
    "Moving a model",
    'A model on foot moves up to {6|model_inches}" in a turn, and fights an enemy whose base it touches.',
    "base-game",
)
CUTTING = rule(
    "cutting",
    "Cutting loose",
    "Try once a grapple, after each Fight phase. It is certain if the enemy ship's models are all slain. A larger "
    "ship with two models to spare needs {2|cut.larger}+. With fewer than half of the enemy's models aboard you, it "
    "is {4|cut.few_boarders}+. Captors have their own try, whatever her old crew did.",
    "ruling",
    "This is the closest reading of the text.",
)
SHOVING = rule(
    "shoving",
    "Shoving off",
    'Once cut loose, a ship may be pushed {4|shove_inches}" or less, whichever way her player likes.',
    source="Shove off",
)
CAPTURE = rule(
    "capture",
    "Capture",
    "A ship is taken when a captor stands on her deck and no defender does. She may be crewed and fight on.",
    "ruling",
    SILENT,
)
WOUNDING = rule(
    "wounding",
    "Rolling to wound",
    "Defence less Strength gives the roll. The hardest need a 6 and then a second die.",
    "base-game",
)
FIGHTS = rule(
    "fights",
    "Fights",
    "Roll a die an Attack. The top die wins; Fight breaks a tie, then a roll-off that an Elven blade favours. The "
    "winner strikes once an Attack, or twice at a trapped foe. Two-handed weapons are −1 to win and +1 to wound. "
    "A side of several kinds uses its best die and best Fight, and each model strikes at its own Strength.",
    "base-game",
)
RAIL = rule(
    "rail",
    "Trapped at the rail",
    "A trapped loser at the ship's side may jump and swim instead of being struck. Four foes may push the loser over "
    "instead of striking, or seven for a Troll.",
    "ruling",
    "We read “more than three” as four, and double the three for a Troll.",
)
SHOOTING = rule(
    "shooting", "Shooting", "Hit on the Shoot value, pass each obstacle on 4+, then roll to wound.", "base-game"
)
COURAGE = rule("courage", "Courage", "Two dice plus Courage pass on 10. A model that fails flees.", "base-game")
NO_QUARTER = rule(
    "no-quarter",
    "Leadership at sea",
    "Nobody tests Courage until their force is down to a quarter.",
    source="Leadership at Sea",
)
A_QUARTER = rule(
    "a-quarter",
    "Counting a quarter",
    "A force is {a whole side|courage_by_ship|one ship's company}, and its swimmers count as alive.",
    "ruling",
    SILENT,
)
MIGHT = rule(
    "might",
    "The captain's Might",
    "One hero may be the captain, whose Might can sway the ship's rolls, or call a heroic move for her as for models "
    "on foot.",
    source="Getting Your Feet Wet; Ships Captain",
)
PIPS = rule(
    "pips",
    "Might on a die",
    "After a roll, each point of Might moves one of its owner's dice by a pip, within 1 to 6.",
    "base-game",
)
HEROES_OWN = rule(
    "heroes",
    "Each hero's own",
    "Every hero has their own Might, Fate and wounds. A hero's Might moves that hero's dice, and the captain's moves "
    "those of the ship and of her other models.",
    "base-game",
)
FATE = rule(
    "fate",
    "Fate",
    "A hero who has just been wounded may spend a point of Fate to roll a die, and ignores the wound on 4+.",
    "base-game",
)
PRIZE_CAPTAIN = rule(
    "prize-captain", "A prize's captain", "A prize has no captain, so no Might sways her rolls.", "ruling", SILENT
)
JUMPING = rule(
    "jumping",
    "Jumping and climbing",
    "{A 1 falls, 2 to 5 arrives and stops, and a 6 moves on|jump.|This table's chart says who falls, who arrives and "
    "stops, and who moves on}. Swimmers climb to get aboard, unless they reach land.",
    "base-game",
)
CLIMBING = rule(
    "climbing",
    "One climb a turn",
    "A swimmer who fails to climb aboard tries again no sooner than the next turn.",
    "ruling",
    "With as many tries as they liked, nobody would stay in the water.",
)
SWINGING = rule(
    "swinging",
    "Swinging across",
    "Up to {3|swingers} models a ship may swing a full move each turn, as a jump at +1. "
    "{A 1 still ends in the water|jump.|A 1 gains nothing from it}.",
    "ruling",
    "Otherwise the +1 would leave no risk.",
)
SWIMMING = rule(
    "swimming",
    "Swimming",
    "Each swimmer rolls every turn: {a 1 drowns, 2 to 5 is half a move and a 6 a whole one|swim.|this table's chart "
    "says who drowns, and how far the rest go}. Heavy armour, a shield and a banner are −1 each.",
    "stand-in",
    LOST,
)
FALLING = rule(
    "falling",
    "Falling",
    "A fall of more than a model's height, or twice that into water, is one Strength 3 hit, and another for each "
    "full inch beyond.",
    "base-game",
)
DISPUTES = rule(
    "disputes",
    "Disputes",
    "Where the rules are silent, ask a third person or let a die decide.",
    source="Additional Rules",
)
ROLL_OFF = rule(
    "roll-off",
    "A die for a dispute",
    "The first player to make a case wins on 1 to 3.",
    "ruling",
    "The text does not say how to read the die.",
)
SCORE = rule(
    "score",
    "The score",
    "A side counts one for each enemy ship sunk or taken.",
    "ruling",
    "The text has no victory points.",
)

BOW_ON_UNDER = ALL_AT_SEA.measure("bow_on_under", 45)
ASTERN_OVER = ALL_AT_SEA.measure("astern_over", 135)
STRETCH_INCHES = ALL_AT_SEA.measure("stretch_inches", 10)
ALL_AT_SEA.measure("sharpest_turn", 45)

ALL_AT_SEA.chapter("set-up", SIZES, COMPLEMENT, WHO_SAILS, COUNTING, TURN)
ALL_AT_SEA.chapter("wind", WIND, ARCS)
ALL_AT_SEA.chapter("priority", PRIORITY)
ALL_AT_SEA.chapter(
    "ships",
    MOVING,
    CREW,
    WHO_CREWS,
    SAILING,
    COMING_ROUND,
    TURNING,
    ROWING,
    OAR_TURNS,
    DOUBLE_TIME,
    DRIFT,
    DRIFTING_TOGETHER,
    RAMMING,
    RAM_LIMITS,
    FITTED_RAM,
    RECOIL,
    RAM_ROLLS,
    SINKING,
    CONTACT,
    GRAPPLING,
)
ALL_AT_SEA.chapter(
    "models", WALKING, PREPARING, JUMPING, SWINGING, SWIMMING, CLIMBING, FALLING, NO_QUARTER, A_QUARTER, COURAGE
)
ALL_AT_SEA.chapter("shooting", SHOOTING, SIEGE, SIEGE_ROLLS)
ALL_AT_SEA.chapter("fights", FIGHTS, WOUNDING, FATE, RAIL, CAPTURE)
ALL_AT_SEA.chapter("cutting-loose", CUTTING, SHOVING)
ALL_AT_SEA.chapter("winning", SCORE)
