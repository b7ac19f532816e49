datadir = get_option('datadir')

# The window carries its icons and lessons, so that it has them when it is not installed.
data_resources = gnome.compile_resources(
  'data-resources',
  'data.gresource.xml',
  source_dir: ['.', '../docs'],
  c_name: 'sw_data',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_subdir('lessons', install_dir: datadir / 'shellwave')
install_subdir('../docs', install_dir: datadir / 'doc/shellwave')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
