import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../shell/address.js";
import { send } from "../shell/session.js";
import { Choice, DraftField, Select, Toggle } from "../ui/fields.jsx";
import { Problem } from "../ui/Status.jsx";
import { _, withElements } from "../wording/gettext.js";
import { Downloads } from "./Downloads.jsx";
import { FRAME, Sharing } from "./Sharing.jsx";

const PREVIEW_DELAY_MS = 350;
const MOST_SEGMENTS = 7;
const MOST_SEGMENT_LETTERS = 28;
const GETTING_RESULTS = _(
  "In either game a student presses {button} and sends you the code. Paste the class’s codes into {link} " +
    "for a table and a CSV. The investigation prints as a report.",
);

/**
 * @typedef {{name: string, label: string, help: string, options: string[][], value: string}} Setting
 * @typedef {object} TeachView
 * @property {string[][]} activities
 * @property {string} activity
 * @property {string} name
 * @property {Setting[]} settings
 * @property {boolean} hints
 * @property {boolean} mayHint
 * @property {boolean} alone
 * @property {boolean} scored
 * @property {string} query
 * @property {string} frameQuery
 */

/**
 * @param {string} name
 * @param {string} value
 */
const set = (name, value) => send("set", { name, value });
const allowHints = (/** @type {boolean} */ on) => set("hints", on ? "on" : "off");

/** @param {{view: TeachView}} props */
export function Screen({ view }) {
  return (
    <div class="page teach">
      <section class="card stack">
        <h2>{_("1. Set the activity")}</h2>
        <Select
          label={_("Activity")}
          options={view.activities}
          value={view.activity}
          onChange={(activity) => send("activity", { activity })}
        />
        {view.settings.map((setting) => (
          <SettingField key={`${view.activity} ${setting.name}`} setting={setting} />
        ))}
        <div>
          {view.mayHint && (
            <Toggle label={_("Allow hints and answers")} checked={view.hints} onChange={allowHints} />
          )}
          <small class="muted">{_("Hiding answers is no lock: the full site is public.")}</small>
        </div>
        <Problem />
      </section>
      <div class="stack">
        <Preview address={addressOf(view.frameQuery)} />
        <Sharing view={view} onAlone={(on) => set("embed", on ? "1" : "0")} />
        <Downloads view={view} onAnswers={allowHints} />
        <section class="card stack">
          <h2>{_("3. Get results back")}</h2>
          <p>
            {withElements(GETTING_RESULTS, {
              button: <strong>{_("Hand in")}</strong>,
              link: <a href="?page=results">{_("Class results")}</a>,
            })}
          </p>
          <p class="muted">
            {_("Students who need extra time choose it in the game. It shows in your table alone.")}
          </p>
        </section>
      </div>
    </div>
  );
}

/** @param {{setting: Setting}} props */
function SettingField({ setting: { name, label, help, options, value } }) {
  const change = (/** @type {string} */ chosen) => set(name, chosen);
  const letters = options.map(([, words]) => words).join("").length;
  const Picker = options.length > MOST_SEGMENTS || letters > MOST_SEGMENT_LETTERS ? Select : Choice;
  return (
    <div>
      {options.length ? (
        <Picker label={label} options={options} value={value} onChange={change} />
      ) : (
        <DraftField
          label={label}
          maxLength={100}
          placeholder={_("Optional")}
          initial={value}
          onInput={change}
        />
      )}
      {help && <small class="muted">{help}</small>}
    </div>
  );
}

/**
 * The real frame at its real size, scaled to the room there is.
 * @param {{address: string}} props
 */
function Preview({ address }) {
  const [shown, setShown] = useState(address);
  const [scale, setScale] = useState(1);
  const room = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setShown(address), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setScale(contentRect.width / FRAME.width));
    observer.observe(/** @type {Element} */ (room.current));
    return () => observer.disconnect();
  }, []);
  return (
    <div class="activity-preview" ref={room}>
      {/* A new element for each address, or each would add to the page's history. */}
      <iframe
        key={shown}
        title={_("The activity as students see it")}
        src={shown}
        {...FRAME}
        style={{ scale: String(scale) }}
        allow="fullscreen"
      />
    </div>
  );
}
