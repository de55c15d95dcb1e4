import type { Guide } from "../../learn/guide";
import { PaperFleet, Tools } from "./aids";
import { Contact, opening, PointsOfSail, Scoring, Start, TurnUnderSail } from "./diagrams";
import { TIPS } from "./tips";

/** Ships of the charts take many turns to sink or to clear, so these have their own figures. */
const BATTERED = { size: "small", agreed: true, chart: { batter_points: 1, minimum_crew: 1 } };
const CORSAIR = { rig: "oars", umbar: true, fitted_ram: true, complement: { corsair_archer: 2 } };

const fleet = (side: string, ...ships: object[]) => [
  { name: `Ships of ${side}`, ships: ships.map((ship) => ({ ...BATTERED, ...ship })) },
];

const guide: Guide = {
  like: "The richest: a few big ships in the wind, with crews who fight deck to deck.",
  rig: "sail",
  needs: () => [
    "Two small ships a side, numbered 1 and 2, and eight figures as crew.",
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
        squadrons: fleet(
          "Gondor",
          { complement: { human_sailor: 2 } },
          { complement: { captain: 1, human_sailor: 1 } },
        ),
      },
      {
        id: "umbar",
        name: "Umbar",
        alignment: "evil",
        squadrons: fleet("Umbar", CORSAIR, CORSAIR),
      },
    ],
  },
  Start,
  placing: (figures) => [
    "One of you is Gondor, under sail. The other is Umbar, with oars, rams and bows.",
    "Put two figures, or models, on each deck. One on Gondor 2 is a captain, who has Might to change a die and Fate to escape a wound.",
    "For a short game, each hull has one Batter point, so any damage sinks her.",
    `Call Umbar’s table edge north. Face the ships bow to bow, ${opening(figures)}" apart.`,
  ],
  tips: TIPS,
  Tools,
  PaperFleet,
};

export default guide;
