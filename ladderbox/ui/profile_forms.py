"""The dialogs in which profiles are chosen, added, renamed, removed and brought back."""

from collections.abc import Callable, Sequence
from functools import partial

from ladderbox.core.words import counted
from ladderbox.interaction.dialog import Button, Dialog, FormRow
from ladderbox.interaction.name_field import NameField
from ladderbox.profile.profiles import LONGEST_NAME, Profile, Profiles
from ladderbox.ui.profile_file_forms import ProfileFileForms

_ROWS_ON_A_PAGE = 6
_SHARED = "Each has its own stars, solutions and unfinished levels. The settings and My levels are shared."


class ProfileForms:
    """The list of profiles, and the dialogs that open over it."""

    def __init__(
        self,
        profiles: Profiles,
        ask: Callable[[Dialog], object],
        show_menu: Callable[[], object],
        files: ProfileFileForms,
    ) -> None:
        """`ask` shows a dialog. `show_menu` closes them all, and shows the menu of the profile in play."""
        self._profiles, self._ask, self._show_menu, self._files = profiles, ask, show_menu, files

    def show(self) -> None:
        profiles = self._profiles
        profiles.catch_up()

        def row(profile: Profile) -> FormRow:
            playing = "Playing  \u00b7  " if profile.id == profiles.playing.id else ""
            return FormRow(profile.name, playing + self._solved(profile), press=partial(self._offer, profile))

        page, last = _paged(profiles.present(), row), [FormRow("Add a profile", "New\u2026", press=self._add)]
        if removed := len(profiles.removed()):
            last.append(FormRow("Bring one back", f"{removed} kept\u2026", press=self._offer_removed))
        last += self._files.rows()
        self._ask(Dialog("Profiles", _SHARED, [Button("Done")], lambda: [*page(), *last]))

    def _offer(self, profile: Profile) -> None:
        remove = Button("Remove", partial(self._remove, profile))
        buttons = [
            *([remove] if len(self._profiles.present()) > 1 else []),
            Button("Start afresh", partial(self._start_afresh, profile)),
            Button("Rename", partial(self._rename, profile)),
            Button("Cancel"),
            Button("Choose", partial(self._play_as, profile.id)),
        ]
        self._ask(Dialog(profile.name, f"{self._solved(profile)}.", buttons))

    def _play_as(self, id: str) -> None:
        self._profiles.choose(id)
        self._show_menu()

    def _add(self) -> None:
        field = NameField("", LONGEST_NAME)
        add = Button("Add", lambda: self._play_as(self._profiles.add(field.text)))
        text = f"With no name, it will be {self._profiles.unused_name()}."
        self._ask(Dialog("Add a profile", text, [Button("Cancel"), add], field.rows))

    def _rename(self, profile: Profile) -> None:
        field = NameField(profile.name, LONGEST_NAME)
        rename = Button("Rename", self._then_list(lambda: self._profiles.rename(profile.id, field.text)))
        form = Dialog(f"Rename {profile.name}", "", [Button("Cancel"), rename], field.rows)
        form.select_all()
        self._ask(form)

    def _remove(self, profile: Profile) -> None:
        self._confirm("Remove", profile, "will be taken off the list", self._profiles.remove)

    def _start_afresh(self, profile: Profile) -> None:
        self._confirm("Start afresh", profile, "will begin with nothing solved", self._profiles.start_afresh)

    def _confirm(self, verb: str, profile: Profile, outcome: str, change: Callable[[Profile], None]) -> None:
        text = (
            f"{profile.name} {outcome}. The progress so far, with {self._solved(profile)}, is kept: "
            "choose \u201cBring one back\u201d in Profiles to have it again."
        )
        # Cancel is the default, so that a second press of Enter does no harm.
        buttons = [Button(verb, self._then_list(partial(change, profile))), Button("Cancel")]
        self._ask(Dialog(f"{verb}?", text, buttons, warning=True))

    def _offer_removed(self) -> None:
        def row(profile: Profile) -> FormRow:
            bring_back = self._then_list(partial(self._profiles.bring_back, profile))
            day = profile.removed.partition(" ")[0]
            return FormRow(profile.name, f"{self._solved(profile)}  \u00b7  {day}", press=bring_back)

        text = "These were removed or started afresh. Choose one to put it back beside the others."
        self._ask(Dialog("Bring one back", text, [Button("Cancel")], _paged(self._profiles.removed(), row)))

    def _then_list(self, change: Callable[[], object]) -> Callable[[], None]:
        """Return a function that makes a change, and then shows the list as it has become."""

        def act() -> None:
            change()
            self._show_menu()
            self.show()

        return act

    def _solved(self, profile: Profile) -> str:
        return f"{counted(len(self._profiles.progress_of(profile.id).data.records), 'level')} solved"


def _paged(profiles: Sequence[Profile], row: Callable[[Profile], FormRow]) -> Callable[[], list[FormRow]]:
    """Return a dialog's `rows` for some profiles. If there are too many, the first row turns the page."""
    page, pages = 0, -(-len(profiles) // _ROWS_ON_A_PAGE)

    def turn(way: int) -> None:
        nonlocal page
        page = (page + way) % pages

    def rows() -> list[FormRow]:
        turner = [FormRow("Page", f"{page + 1} of {pages}", step=turn)] if pages > 1 else []
        return [*turner, *map(row, profiles[page * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE])]

    return rows
