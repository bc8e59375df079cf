import { _ } from "../../wording/gettext.js";

/**
 * The moves so far, on a ruled score sheet.
 * @param {{lines: import("../views.js").SheetLine[]}} props
 */
export function MoveList({ lines }) {
  const width = lines.length > 36 ? "long" : lines.length > 16 ? "medium" : "short";
  return (
    <ol class={`toe-sheet ${width}`} aria-label={_("Moves")}>
      {lines.map(({ side, place, entry }, index) => (
        <li key={index} class={side} aria-hidden={!place}>
          <small aria-hidden="true">{index + 1}</small>
          {place && (
            <span>
              <i>a</i>
              <sub>{place}</sub>
              <b> = {entry}</b>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
