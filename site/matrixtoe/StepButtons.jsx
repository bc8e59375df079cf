import { sends } from "../shell/session.js";
import { IconButton } from "../ui/Button.jsx";
import { useKeys } from "../ui/keys.js";
import { _ } from "../wording/gettext.js";

export const STEP_KEYS = [
  [", .", _("Step back or forward")],
  ["< >", _("Skip to the start or the end")],
];

/** @param {string} to */
const go = (to) => sends("step", { to });

/** @param {{label: string, step: number, last: number}} props */
export function StepButtons({ label, step, last }) {
  useKeys({ "<": go("start"), ",": go("back"), ".": go("forward"), ">": go("end") });
  return (
    <div class="toe-stepper">
      <IconButton icon="start" label={_("Skip to the start")} disabled={!step} onClick={go("start")} />
      <IconButton icon="back" label={_("Step back")} disabled={!step} onClick={go("back")} />
      <span>{label}</span>
      <IconButton icon="forward" label={_("Step forward")} disabled={step === last} onClick={go("forward")} />
      <IconButton icon="end" label={_("Skip to the end")} disabled={step === last} onClick={go("end")} />
    </div>
  );
}
