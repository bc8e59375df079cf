import { send } from "../shell/session.js";
import { IconButton } from "../ui/Button.jsx";
import { useKeys } from "../ui/keys.js";

export const STEP_KEYS = [
  [", .", "Step back or forward"],
  ["< >", "Skip to the start or the end"],
];

/** @param {string} to */
const go = (to) => () => send("step", { to });

/** @param {{label: string, atStart: boolean, atEnd: boolean}} props */
export function StepButtons({ label, atStart, atEnd }) {
  useKeys({ "<": go("start"), ",": go("back"), ".": go("forward"), ">": go("end") });
  return (
    <div class="toe-stepper">
      <IconButton icon="start" label="Skip to the start" disabled={atStart} onClick={go("start")} />
      <IconButton icon="back" label="Step back" disabled={atStart} onClick={go("back")} />
      <span>{label}</span>
      <IconButton icon="forward" label="Step forward" disabled={atEnd} onClick={go("forward")} />
      <IconButton icon="end" label="Skip to the end" disabled={atEnd} onClick={go("end")} />
    </div>
  );
}
