import type { Guide } from "../../learn/guide";
import { PaperFleet, Tools } from "./aids";
import { Contact, opening, PointsOfSail, Scoring, Start, TurnUnderSail } from "./diagrams";
import { TIPS } from "./tips";

const HANDS = { gondor: 4, umbar: 3 };
/** Ships of the charts take many turns to sink or to clear, so these have their own figures and no captain. */
const BATTERED = { size: "small", agreed: true, chart: { batter_points: 3, minimum_crew: 2 } };

const pair = (side: string, ship: object) => [
  { name: `Ships of ${side}`, ships: [{ count: 2, ...BATTERED, ...ship }] },
];

const guide: Guide = {
  like: "The richest: a few big ships in the wind, with crews who fight deck to deck.",
  rig: "sail",
  needs: () => [
    "Two small ships a side, numbered 1 and 2, and a handful of figures as crew.",
    "A tape measure in inches.",
    "A dining table.",
  ],
  diagrams: { "all-at-sea.sailing": PointsOfSail, "all-at-sea.turning": TurnUnderSail, "all-at-sea.contact": Contact },
  Scoring,
  winning: ["all-at-sea.sizes", "all-at-sea.sinking", "all-at-sea.capture"],
  firstGame: {
    name: "First sails",
    sides: [
      {
        id: "gondor",
        name: "Gondor",
        alignment: "good",
        squadrons: pair("Gondor", { complement: { human_sailor: HANDS.gondor } }),
      },
      {
        id: "umbar",
        name: "Umbar",
        alignment: "evil",
        squadrons: pair("Umbar", { rig: "oars", umbar: true, fitted_ram: true, complement: { corsair: HANDS.umbar } }),
      },
    ],
  },
  Start,
  placing: (figures) => [
    "One of you is Gondor, under sail. The other is Umbar, with oars and rams.",
    `Put ${HANDS.gondor} models on each of Gondor’s decks, and ${HANDS.umbar} on Umbar’s. For a short game the hulls are battered and the crews few.`,
    `Call Umbar’s table edge north. Face the ships bow to bow, ${opening(figures)}" apart.`,
  ],
  tips: TIPS,
  Tools,
  PaperFleet,
};

export default guide;
