# The catalogues alone, for targets that need them. update.sh keeps POTFILES and the .po files.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
