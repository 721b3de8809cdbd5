"""The five seams in real browsers. The other `test_host` files have what needs no browser."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

import ladderbox as lb
from ladderbox.scene.offline.rendering import png_of
from ladderbox.scene.projection import Viewpoint
from tests.support import bundled
from tests.support.rooms import puzzle
from tests.web.page import DESKTOP, PHONE, in_both_browsers
from tests.web.player import SCREEN, FingerPlayer, Player

ROOM, OTHER_ROOM = puzzle(title="One"), bundled.level("The ladder")
LOSE_THE_CONTEXT = """
const canvas = document.querySelector("canvas");
const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
canvas.addEventListener("webglcontextlost", () => setTimeout(() => extension.restoreContext()));
extension.loseContext();"""
FILL_THE_STORAGE = """
for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
}"""
REFUSE_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });"""
ASKS_BEFORE_CLOSING = 'return !dispatchEvent(new Event("beforeunload", { cancelable: true }))'
# The page gives a file by clicking a link to it.
CATCH_A_DOWNLOAD = """
HTMLAnchorElement.prototype.click = async function () {
    const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
    window.download = [this.download, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
};"""
COVER_WITH_A_KEYBOARD = """
Object.defineProperty(visualViewport, "height", { value: 500 });
visualViewport.dispatchEvent(new Event("resize"));"""
NOTE_SOUNDS = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { heard.push(this.loop); start.call(this); };"""


def playing(page, server, level):
    (player := Player(page.visit(f"{server.game}#{lb.share_code(level)}"))).expect(title=level.title)
    return player


def editing(player):
    player.page.python(f"game.app.router.edit(level={SCREEN}.level); game.app.wake()")
    player.expect(screen="EditorScreen")


def with_ctrl(page, letter):
    ActionChains(page.browser).key_down(Keys.CONTROL).send_keys(letter).key_up(Keys.CONTROL).perform()


def drop(page, path):
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        page.browser.execute_cdp_cmd(
            "Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data}
        )


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB").resize((160, 120)), int)


def alike(one, other):
    return one.std() > 20 and (np.abs(one - other).max(axis=2) > 40).mean() < 0.002


@pytest.mark.thorough
@in_both_browsers
def test_the_editor_has_answers_takes_typing_and_gives_a_picture(page, server):
    editing(player := playing(page, server, OTHER_ROOM))
    player.expect_text(f"Solvable, par {OTHER_ROOM.par}")

    # This would keep the only worker for an hour.
    page.python("""
from ladderbox.search.generating.generator import generate, GeneratorSpec
game.jobs._most_workers = 1
endless = game.jobs.ask(generate, GeneratorSpec((6, 6, 6), 3, 200, 300), 3600); 0""")
    page.until(lambda: page.python("game.jobs._workers[0].request.answer is endless"))
    page.press("R")
    page.until(lambda: page.python(f"{SCREEN}.editor.answers.result is not None"))
    assert page.python("endless.cancel()")

    page.press("Z", "D")
    player.expect(dialog="Details")
    ActionChains(page.browser).send_keys(" \u00e9tx", Keys.BACKSPACE, "\u00e9", Keys.ENTER).perform()
    player.expect(screen="EditorScreen")
    assert page.python(f"{SCREEN}.tools.level.title") == "The ladder \u00e9t\u00e9"

    page.script(CATCH_A_DOWNLOAD)
    with_ctrl(page, "p")
    name, picture = page.until(lambda: page.script("return window.download"))
    assert name.startswith("the-ladder")
    assert alike(pixels(base64.b64decode(picture)), pixels(png_of(OTHER_ROOM, "", Viewpoint(), (640, 480))))


@pytest.mark.thorough
@in_both_browsers
def test_after_a_lost_context_the_same_picture_comes_back(page, server):
    playing(page, server, bundled.side_levels()[0])
    page.until(lambda: page.script("return !document.getElementById('loading')?.checkVisibility()"))
    before = pixels(page.browser.get_screenshot_as_png())
    page.script(LOSE_THE_CONTEXT)
    page.until(lambda: page.python("game.host.painter.losses"))
    page.python(f"{SCREEN}._paused = None; game.app.wake()")
    page.until(lambda: alike(before, pixels(page.browser.get_screenshot_as_png())))


@pytest.mark.thorough
@in_both_browsers
def test_two_tabs_keep_each_others_wins_and_a_closed_one_its_last_move_and_its_draft(page, server):
    browser, solution = page.browser, lb.solve(ROOM).moves
    player, first = playing(page, server, ROOM), browser.current_window_handle
    browser.switch_to.new_window("tab")
    page.resize(DESKTOP)
    playing(page, server, OTHER_ROOM).make(OTHER_ROOM.solution)
    player.expect(card="Win")
    editing(player)
    page.press("R")
    browser.close()

    browser.switch_to.window(first)
    player.make(solution)
    player.expect(card="Win")
    page.press("R")
    player.make(solution[0])
    player = Player(page.reload())
    player.expect(title="One", moves=1)
    assert (player.record(ROOM), player.record(OTHER_ROOM)) == (solution, OTHER_ROOM.solution)
    page.python("game.app.router.show_my_levels()")
    player.expect_text("The ladder")


@pytest.mark.thorough
def test_a_deleted_level_stays_deleted_and_no_message_names_a_folder(page, server, tmp_path):
    player = playing(page, server, ROOM)
    page.press("T")
    assert "/" not in player.expect(dialog="Kept in My levels")["text"]
    (tmp_path / "bad.json").write_text("{")
    drop(page, tmp_path / "bad.json")
    assert "/" not in player.expect_text("bad.json")["text"]
    page.python("game.app.router.show_my_levels()")
    player.choose("One")
    assert "/" not in player.expect(dialog="One")["text"]
    page.script(CATCH_A_DOWNLOAD)
    player.choose("Delete")
    player.expect(dialog="Deleted")
    player = Player(page.reload())
    page.python("game.app.router.show_my_levels()")
    player.expect_text("Nothing here yet")


@pytest.mark.thorough
def test_a_finger_a_pen_and_a_mouse_are_told_apart_and_a_lost_focus_pauses(page, server):
    def device():
        return page.python("game.app.bindings.device")

    def send_as(pointer, *steps):
        for step in steps:
            event = {"type": f"mouse{step}", "x": 200, "y": 30, "pointerType": pointer, "clickCount": 1}
            button = {} if step == "Moved" else {"button": "left"}
            page.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event | button)

    page.resize(PHONE, touch=True)
    player = playing(page, server, bundled.side_levels()[0])
    for touch in lambda: page.touch((100, 30)), lambda: send_as("pen", "Moved", "Pressed", "Released"):
        send_as("mouse", "Moved", "Pressed", "Released")
        assert device() == "keys"
        touch()
        player.expect_text("Jump")
        assert device() == "touch"
    ActionChains(page.browser).key_down(Keys.RIGHT).perform()
    player.until(lambda state: state["ticks"])
    page.script("dispatchEvent(new Event('blur'))")
    player.expect_text("Paused")
    ActionChains(page.browser).key_up(Keys.RIGHT).perform()


@pytest.mark.thorough
def test_a_full_storage_is_told_and_the_save_is_made_once_there_is_room(page, server):
    player = playing(page, server, OTHER_ROOM)
    page.script(FILL_THE_STORAGE)
    # A win would not do, since it makes the file smaller.
    player.make(OTHER_ROOM.solution[:3])
    player.expect(moves=3)
    player.expect_text("storage is full")
    assert page.script(ASKS_BEFORE_CLOSING)
    page.script("localStorage.removeItem('0')")
    assert not page.script(ASKS_BEFORE_CLOSING)
    Player(page.reload()).expect(moves=3)


@pytest.mark.thorough
def test_a_refused_storage_is_told_and_the_game_plays_on(page, server):
    page.before_each_load(REFUSE_STORAGE)
    (player := playing(page, server, OTHER_ROOM)).expect_text("refuses the game any storage")
    player.make(OTHER_ROOM.solution)
    player.expect(card="Win")
    assert (player.record(OTHER_ROOM), page.errors()) == (OTHER_ROOM.solution, [])


@pytest.mark.thorough
@in_both_browsers
def test_sound_music_the_clipboard_the_wheel_and_back(page, server):
    player = playing(page, server, ROOM)
    page.script(NOTE_SOUNDS)
    editing(player)
    zoom = player.shown()["matrix"]
    ActionChains(page.browser).scroll_by_amount(0, -120).perform()
    player.until(lambda state: state["matrix"] != zoom)
    player.choose("Action.MENU")
    player.choose("Copy link")
    player.expect(dialog="The link is copied")
    page.python("game.host.window.clipboard = ''; game.app.router.show_title()")
    with_ctrl(page, "v")
    player.expect(title="One")
    player.make(lb.solve(ROOM).moves[:1])
    # Firefox plays nothing on a machine with no sound card.
    if page.browser.name != "firefox":
        page.until(lambda: set(page.script("return heard")) == {True, False})

    page.browser.get(server.address)
    page.browser.back()
    # A browser may keep the page as it was, or load it again. Then Continue leads to the same place.
    if (player := Player(page.settled())).shown()["screen"] == "TitleScreen":
        player.choose("Continue")
    player.expect(title="One", moves=1)
    page.press("Z")
    player.expect(moves=0)


@pytest.mark.thorough
def test_a_file_or_a_folder_is_dropped_and_a_code_is_pasted_by_a_button(page, server, tmp_path):
    player = Player(page.visit(server.game))
    (tmp_path / "alone.json").write_text(lb.dumps(OTHER_ROOM))
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "one.json").write_text(lb.dumps(ROOM))
    for name, title in ("alone.json", OTHER_ROOM.title), ("folder", ROOM.title):
        drop(page, tmp_path / name)
        player.expect(title=title)
    with (tmp_path / "folder" / "film.mp4").open("wb") as film:
        film.truncate(65 * 2**20)
    drop(page, tmp_path / "folder")
    player.expect_text("at most 64 MB")
    page.script("navigator.clipboard.readText = async () => arguments[0]", lb.share_code(OTHER_ROOM))
    page.python("game.app.router.show_my_levels()")
    player.choose("Action.PASTE")
    player.expect(title=OTHER_ROOM.title)


@pytest.mark.thorough
def test_a_phones_keyboard_comes_up_for_a_text_field_and_may_correct_a_word(page, server):
    page.resize(PHONE, touch=True)
    player = FingerPlayer(page.visit(f"{server.game}#{lb.share_code(ROOM)}"))
    editing(player)
    page.press("D")
    player.expect(dialog="Details")
    assert page.script("return document.activeElement.tagName") == "INPUT"
    for text in "t", "te", "teh":
        composing = {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        page.browser.execute_cdp_cmd("Input.imeSetComposition", composing)
    page.browser.execute_cdp_cmd("Input.insertText", {"text": "the"})
    page.script(COVER_WITH_A_KEYBOARD)
    player.expect(size=[PHONE[0], 500])
    page.press("ENTER")
    player.until(lambda state: "dialog" not in state and state["size"] == list(PHONE))
    assert page.python(f"{SCREEN}.editor.level.title") == "Onethe"
    assert page.script("return [document.activeElement.tagName, scrollY, visualViewport.scale]") == [
        "BODY",
        0,
        1,
    ]
