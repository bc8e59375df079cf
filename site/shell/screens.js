/** The component for each `Screen.name`. */

import * as results from "../course/Results.jsx";
import * as teach from "../course/Teach.jsx";
import * as labyrinth from "../labyrinth/game/Game.jsx";
import * as labyrinthScores from "../labyrinth/HighScores.jsx";
import * as editor from "../labyrinth/levels/Editor.jsx";
import * as levels from "../labyrinth/levels/Levels.jsx";
import * as labyrinthReplay from "../labyrinth/Replay.jsx";
import * as trainer from "../labyrinth/trainer/Trainer.jsx";
import * as investigation from "../matrixtoe/investigation/Question.jsx";
import * as report from "../matrixtoe/investigation/Report.jsx";
import * as matrixtoe from "../matrixtoe/play/Play.jsx";
import * as matrixtoeReplay from "../matrixtoe/Replay.jsx";
import * as matrixtoeSetUp from "../matrixtoe/SetUp.jsx";
import * as home from "./pages/Continue.jsx";
import * as data from "./pages/YourData.jsx";

/**
 * `keys` is what `?` lists: pairs of keys, split by spaces, and what they do.
 * @template View
 * @typedef {{Screen: (props: {view: View}) => import("preact").ComponentChildren, keys?: string[][]}} ScreenModule
 */

/** @type {{[Name in keyof App.Views]: ScreenModule<App.Views[Name]>}} */
export const SCREENS = {
  data,
  home,
  labyrinth,
  "labyrinth-replay": labyrinthReplay,
  "labyrinth-scores": labyrinthScores,
  investigation,
  "investigation-report": report,
  matrixtoe,
  "matrixtoe-replay": matrixtoeReplay,
  "matrixtoe-setup": matrixtoeSetUp,
  editor,
  levels,
  trainer,
  results,
  teach,
  prose: { Screen: () => null },
};

/** @type {(frame: App.Frame | null) => ScreenModule<any>} */
export const screenOf = (frame) => SCREENS[/** @type {keyof App.Views} */ (frame?.screen ?? "prose")];
