/** The one setting that is needed before Python runs. */
export function storedTheme() {
  try {
    return String(JSON.parse(localStorage.getItem("nonsingular:setting:theme") ?? "").value);
  } catch {
    return "auto";
  }
}
