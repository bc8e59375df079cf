// Report to a course system through SCORM 1.2. Outside a package this does nothing.

import { build } from "../build.js";

/** @typedef {"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish"} Call */
/** @typedef {Record<Call, (...texts: string[]) => string>} Course */

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

/**
 * The standard puts the course's API in a window above this one, or above the one that opened it.
 * @param {Window | null | undefined} frame
 * @returns {Course | undefined}
 */
function findCourse(frame) {
  if (!frame) return undefined;
  try {
    const course = Reflect.get(frame, "API");
    if (course?.LMSInitialize) return course;
  } catch {
    // A window of another origin; the course may still be above it.
  }
  return frame.parent === frame ? undefined : findCourse(frame.parent);
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

function openCourse() {
  const found = findCourse(window) ?? findCourse(window.top?.opener);
  if (!found) return undefined;
  found.LMSInitialize("");
  if (["not attempted", ""].includes(found.LMSGetValue(STATUS))) found.LMSSetValue(STATUS, "incomplete");
  // Without this, some systems take every return for a new attempt, and forget the score.
  found.LMSSetValue("cmi.core.exit", "suspend");
  found.LMSCommit("");
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) return;
    found.LMSSetValue("cmi.core.session_time", timespan(performance.now()));
    found.LMSCommit("");
    found.LMSFinish("");
  });
  return found;
}

const course = build.kind === "scorm" ? openCourse() : undefined;

// The course keeps the best score, and a completed activity stays completed: playing again costs nothing.
/** @param {{finished: boolean, percent: number}} result */
export function reportToCourse({ finished, percent }) {
  if (!course) return;
  const best = Math.max(Number(course.LMSGetValue(SCORE)) || 0, Math.min(100, Math.round(percent) || 0));
  course.LMSSetValue("cmi.core.score.min", "0");
  course.LMSSetValue("cmi.core.score.max", "100");
  course.LMSSetValue(SCORE, String(best));
  if (finished && course.LMSGetValue(STATUS) !== "passed") course.LMSSetValue(STATUS, "completed");
  course.LMSCommit("");
}
