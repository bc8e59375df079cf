import { _, withElements } from "../../ui/index.js";
import { Tile } from "../board/Tile.jsx";
import { Figure } from "../figures.jsx";

/** How the turn stands. @param {{view: App.LabyrinthView}} props */
export function TurnFigures({ view }) {
  const { multiplicationsLeft: left, collected, items } = view;
  const next = (
    <span key={collected} class="next-item">
      {collected + 1}
    </span>
  );
  const small = (/** @type {string} */ words) => <small>{words}</small>;
  return (
    <dl class="figures turn">
      <Figure name={_("Turn {turn}", { turn: view.turn })}>
        {view.phase === "move" ? _("Move") : _("Multiply")}
      </Figure>
      <Figure name={_("Multiplications left")}>
        {left}
        <span class="pips" aria-hidden="true">
          {[...Array(view.multiplicationsATurn).keys()].map((pip) => (
            <i key={pip} class={pip < left ? "full" : ""} />
          ))}
        </span>
      </Figure>
      <Figure name={_("Pushes left")}>
        {view.pushesLeft}
        {view.spare && <Tile rows={view.spare} label={_("The spare square")} />}
      </Figure>
      <Figure name={_("Next item")}>
        {collected < items ? withElements(_("{next} of {items}", { items }), { next }, small) : _("none")}
      </Figure>
    </dl>
  );
}
