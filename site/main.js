import { courseFacts, startCourse } from "./course/scorm/course.js";
import { build } from "./runtime/build.js";
import { keepOffline } from "./runtime/offline/offline.js";
import { routeOf } from "./shell/address.js";
import { followOtherTabsPerson } from "./shell/bar/PeopleDialog.jsx";
import { post, startBridge, tellOfOtherTabs } from "./shell/bridge.js";
import { saveClock } from "./shell/clock.js";
import { draw } from "./shell/draw.jsx";
import { carryOut } from "./shell/effects.js";
import { guardFocus } from "./shell/focus.js";
import { askForHeight, framed } from "./shell/host.js";
import { note, toast } from "./shell/messages.js";
import { startRouter } from "./shell/router.js";
import { drawWith, update } from "./shell/state.js";
import { hasKey } from "./shell/storage/keys.js";
import { prefixOf } from "./shell/storage/people.js";
import { watchStorage, whoseStore } from "./shell/storage/storage.js";
import { guardDoublePresses } from "./ui/input/arming.js";
import { watchDevice } from "./ui/input/device.js";
import { watchPresses } from "./ui/input/pressed.js";
import { guardTyping } from "./ui/input/typing.js";
import { speakChanges } from "./ui/speech/announcer.js";
import { _ } from "./wording/gettext.js";

// Tells boot.js that modules do run here.
document.documentElement.toggleAttribute("data-started", true);
startRouter();
watchStorage(tellOfOtherTabs);
followOtherTabsPerson();
startCourse();
startBridge(carryOut, courseFacts);
drawWith(draw);
guardFocus();
speakChanges();
watchDevice();
guardDoublePresses();
guardTyping();
watchPresses();

addEventListener("resize", askForHeight);
addEventListener("pagehide", saveClock);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  saveClock();
  post("hidden");
});

if (build.kind === "site") {
  const firstVisit = !hasKey(prefixOf(whoseStore()));
  keepOffline({
    onReady() {
      update({ offlineReady: true });
      // The front page says so itself.
      if (firstVisit && !framed && routeOf() !== "home") toast(_("Ready for offline use."));
    },
    onUpdate: (apply) =>
      note(_("A new version is ready. Your game will be kept."), { label: _("Update"), act: apply }),
  });
}
