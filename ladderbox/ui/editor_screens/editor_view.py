"""What the editor shows: the level as its tools see it, the HUD round it, and a passing message."""

from collections.abc import Callable, Hashable
from typing import Any

from ladderbox.core.errors import PuzzleError
from ladderbox.editing.building import Builder
from ladderbox.editing.editor import Editor
from ladderbox.editing.findings import Fact, Findings, findings, save_status, solution_warning
from ladderbox.editing.ideas import CatchChip, EventChip, catch_chips, chips
from ladderbox.editing.lines import TemptingLine
from ladderbox.editing.room_tools import RoomTools
from ladderbox.editing.side_tools import SideTools
from ladderbox.editing.tools import SELECT, EditorTools
from ladderbox.hosts.seams import Jobs
from ladderbox.interaction.notice import COMPILING, Notice, describe
from ladderbox.levels.level import Level
from ladderbox.levels.puzzle import Puzzle
from ladderbox.levels.side_level import SideLevel
from ladderbox.levels.text import printable
from ladderbox.scene.projection import Viewpoint
from ladderbox.scene.themes import theme_named
from ladderbox.ui.editor_screens import compact_commands, compact_hud, editor_hud
from ladderbox.ui.editor_screens.answers_panel import AnswersPanel, Scrubber
from ladderbox.ui.editor_screens.editor_hud import EditorHud
from ladderbox.ui.editor_screens.editor_keys import new_key, toolbar_for
from ladderbox.ui.editor_screens.editor_picture import RoomEditorPicture, SideEditorPicture
from ladderbox.ui.editor_screens.finger_words import for_a_finger
from ladderbox.ui.graphics import Graphics
from ladderbox.ui.input.bindings import Bindings
from ladderbox.ui.pictures.level_pictures import photograph
from ladderbox.ui.screens.screen import shared_as
from ladderbox.ui.widgets.panel import ACCENT, SOFT, WARNING

_MESSAGE_SECONDS = 5
_FOR_EACH_KIND: dict[type[Level], tuple[Callable[..., Any], Callable[..., Any]]] = {
    Puzzle: (RoomTools, RoomEditorPicture),
    SideLevel: (SideTools, SideEditorPicture),
}


class EditorView:
    """Draws an editor. It has the tools and the picture that suit the level's kind."""

    def __init__(
        self, graphics: Graphics, bindings: Bindings, editor: Editor, builder: Builder, jobs: Jobs
    ) -> None:
        self._bindings = bindings
        self._graphics, self._editor, self._builder, self._jobs = graphics, editor, builder, jobs
        self.clock = self._message_until = 0.0
        self._message, self._message_level = Notice(""), editor.level
        self.beside_a_form = False
        self.choosing = False  # whether the compact layout's palette is open
        self._set_tools()

    @property
    def _size(self) -> tuple[float, float]:
        (width, height), unit = self._graphics.window.size, self._graphics.scale.unit
        return width / unit, height / unit

    @property
    def _compact(self) -> bool:
        return compact_hud.is_needed(*self._size)

    def say(self, text: str, warning: bool = False) -> None:
        """Show a message in place of the tip, for a few seconds or until the level changes."""
        self._message_level = self._editor.level
        self._message, self._message_until = Notice(text, warning=warning), self.clock + _MESSAGE_SECONDS

    def clear_message(self) -> None:
        self._message_until = 0

    def follow_level(self) -> None:
        self._editor.update()
        # A file that is reloaded, or an undo of that, may be of the other kind.
        if type(self._editor.level) is not self._kind:
            self._set_tools()

    def photograph(self) -> bytes:
        """Return a PNG of the whole level, with no marks. A room is seen from the camera's corner."""
        viewpoint = self.tools.camera.viewpoint if isinstance(self.tools, RoomTools) else Viewpoint()
        # The painter keeps the depth of only the last room.
        self._graphics.room_cache.forget()
        self._graphics.hud_cache.forget()
        return photograph(self._graphics.painter, self._editor.level, viewpoint)

    def appearance(self, hovered: Hashable) -> object:
        return (
            self._editor.level,
            self._picture.update(self.clock),
            self._picture.moving_appearance(self.clock),
            self._hud(hovered),
        )

    def draw(self, hovered: Hashable) -> None:
        self.follow_level()
        self.choosing &= self._compact
        area = (compact_hud if self._compact else editor_hud).level_area(*self._size, self.beside_a_form)
        self.tools.area = area.scaled(self._graphics.scale.unit)
        hud = self._hud(hovered)
        shows = self, self._picture.update(self.clock), hud, hovered
        self._graphics.hud_cache.draw(shows, lambda: self._paint(hud, hovered))
        if not self.choosing:
            self._picture.draw_moving(self.tools.area)

    def _paint(self, hud: EditorHud, hovered: Hashable) -> None:
        self._picture.paint_still()
        # The palette lies over the level, so the pieces cannot be drawn last.
        if self.choosing:
            self._picture.draw_moving(self.tools.area)
        self._graphics.hud.begin(hovered)
        (compact_hud if self._compact else editor_hud).lay_out(self._graphics.hud, hud)
        self._graphics.hud.draw()

    def answers(self) -> AnswersPanel:
        editor, tools, found = self._editor, self.tools, findings(self._editor)
        if self._jobs.compiling and editor.answers.pending and not editor.answers.result:
            found = found._replace(verdict=COMPILING)
        elif self._builder.busy:
            found = Findings(Notice("Building\u2026", self._worded("Esc, or any change, stops it.")))
        elif isinstance(editor.file.outside_change, PuzzleError):
            found = Findings(Notice("The file has a mistake", describe(editor.file.outside_change), True))
        return AnswersPanel(
            found,
            solution_warning(editor),
            catch_chips(editor),
            chips(editor),
            tools.overlays,
            tools.overlay,
            editor.answers.working_on(tools.overlay),
            Scrubber(
                tools.scrub_text,
                tools.scrubbed,
                tools.solution_length,
                tools.lost_at,
                tools.shows_a_loss,
                tools.has_other_lines,
            ),
            tools.platform,
            selecting=tools.item is SELECT,
            has_selection=tools.selection.region is not None,
            pasting=tools.selection.pasting is not None,
        )

    def _hud(self, hovered: Hashable) -> EditorHud:
        editor, tools, compact, tip = self._editor, self.tools, self._compact, self._tip(hovered)
        return EditorHud(
            printable(editor.level.title, 80) or "Untitled",
            save_status(editor),
            theme_named(editor.level.theme),
            tools.palette,
            tools.item,
            tip._replace(heading=self._worded(tip.heading)),
            WARNING if tip.warning else SOFT if tip.heading == tools.item.tip else ACCENT,
            self.answers(),
            compact_commands.toolbar(tools) if compact else toolbar_for(tools),
            shared_as(self._graphics.window),
            new_key(self._graphics.window),
            compact_commands.at_hand(tools) if compact else (),
            self.choosing,
        )

    def _worded(self, words: str) -> str:
        return for_a_finger(words) if self._bindings.by_touch else words

    def _tip(self, hovered: Hashable) -> Notice:
        if self.beside_a_form:
            return Notice("")
        if self.clock < self._message_until and self._editor.level is self._message_level:
            return self._message
        # The compact layout has nowhere else to say that work is at risk.
        if self._compact and (status := save_status(self._editor)).warning:
            return status
        tools = self.tools
        if isinstance(hovered, EventChip | CatchChip | TemptingLine | Fact) and not tools.scrubbed:
            return Notice(hovered.tip)
        return Notice(tools.tip, warning=tools.shows_a_loss)

    def _set_tools(self) -> None:
        self._kind = type(self._editor.level)
        make_tools, make_picture = _FOR_EACH_KIND[self._kind]
        self.tools: EditorTools[Any] = make_tools(self._editor)
        self._picture: RoomEditorPicture | SideEditorPicture = make_picture(self._graphics, self.tools)
