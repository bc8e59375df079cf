import { state } from "../../shell/index.js";
import { describeMatrix } from "../../ui/index.js";
import { COLOUR_NAMES, COLOURS } from "./picture.js";

/** A square off the board, as stones on a tile. @param {{rows: App.Rows, label: string}} props */
export function Tile({ rows, label }) {
  const names = rows.map((row) => row.map((entry) => COLOUR_NAMES[entry]));
  return (
    <span class="tile" role="img" aria-label={describeMatrix(label, names)}>
      {rows.flat().map((entry, corner) => (
        <span key={corner} class={COLOURS[entry]}>
          {state.frame?.settings.digits && entry}
        </span>
      ))}
    </span>
  );
}
