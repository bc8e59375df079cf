import json

import pytest

STORED = {
    "nonsingular:later:plain": '{"quoted":"a \\\\ and a \\""}',
    "nonsingular:later:empty": "",
    "nonsingular:later:lines": "one\ntwo\r\n",
    "nonsingular:later:key\nwith a line": "text",
    "nonsingular:later:letters": "é 矩阵 😀 \0 \ud83d",
    "nonsingular:later:last": "text",
}
STORE = f"Object.entries({json.dumps(STORED)}).forEach(([key, text]) => localStorage.setItem(key, text))"


def exported(page):
    with page.expect_download() as download:
        page.locator("main").get_by_role("button", name="Export").click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))["stored"]


@pytest.mark.long
def test_whatever_text_is_stored_reaches_the_app_and_its_export_unchanged(visit):
    assert exported(visit("page=data", init_script=STORE)) == STORED


@pytest.mark.long
def test_what_another_tab_stores_while_python_starts_reaches_the_app(visit):
    # The page packs the store as soon as it has sent the worker its parts, so this comes just after that.
    late = """{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...message) {
            Worker.prototype.postMessage = post;
            post.apply(this, message);
            queueMicrotask(() => {
                localStorage.setItem("nonsingular:later:late", "text");
                dispatchEvent(new StorageEvent("storage", {key: "nonsingular:later:late"}));
            });
        };
    }"""
    assert exported(visit("page=data", init_script=late)) == {"nonsingular:later:late": "text"}
