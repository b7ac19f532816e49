app_sources = files(
  'controls/choice-row.c',
  'controls/facts.c',
  'controls/file-question.c',
  'controls/name-list.c',
  'controls/parameter-panel.c',
  'controls/row-list.c',
  'controls/slider-row.c',
  'controls/table-data.c',
  'controls/table-view.c',
  'controls/table-widths.c',
  'controls/values.c',
  'controls/widgets.c',
  'document/editor.c',
  'document/files.c',
  'document/recovery.c',
  'document/settings.c',
  'jobs/notices.c',
  'jobs/progress-bar.c',
  'jobs/runner.c',
  'jobs/unfinished.c',
  'view/export-form.c',
  'view/figure-actions.c',
  'view/figure-input.c',
  'view/figure-view.c',
  'view/playback-bar.c',
  'view/playback.c',
  'window/application.c',
  'window/lesson-menu.c',
  'window/window.c',
  'workspace/analyser.c',
  'workspace/page-figures.c',
  'workspace/page.c',
  'workspace/presenter.c',
  'workspace/range-pane.c',
  'workspace/sidebar.c',
  'workspace/workspace.c',
)

# Each folder names its pages; "name" stands for "const SwPageInfo sw_page_name". It also names
# its templates, as paths below ui/, which it then finds at SW_UI "path".
app_pages = []
app_templates = [
  'about.ui',
  'choice-row.ui',
  'export-form.ui',
  'figure-menu.ui',
  'playback-bar.ui',
  'presenter.ui',
  'progress-bar.ui',
  'range-pane.ui',
  'shortcuts.ui',
  'sidebar.ui',
  'slider-row.ui',
  'window.ui',
  'workspace.ui',
]
subdir('import')
subdir('lattice')
subdir('sizing')
subdir('collapse')
subdir('predictor')
subdir('gridshell')
subdir('surrogate')
subdir('lessons')

page_list = ''
foreach name : app_pages
  page_list += 'EACH(sw_page_@0@) '.format(name)
endforeach
configure_file(output: 'page-list.h', configuration: {'SW_PAGES(EACH)': page_list})

template_list = ''
foreach name : app_templates
  template_list += '<file preprocess="xml-stripblanks">ui/@0@</file>'.format(name)
endforeach
app_sources += gnome.compile_resources(
  'app-resources',
  configure_file(
    input: '../../resources/shellwave.gresource.xml.in',
    output: 'shellwave.gresource.xml',
    configuration: {'TEMPLATES': template_list},
  ),
  source_dir: ['../..', '../../resources'],
  c_name: 'sw_app',
)

toolkit_dep = declare_dependency(
  dependencies: [
    figure_dep,
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
    dependency('threads'),
  ],
  compile_args: [
    '-DSW_UI="/org/shellwave/Shellwave/ui/"',
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
# Whole, because nothing names the resources: they register themselves.
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources, dependencies: toolkit_dep, override_options: ['optimization=1']),
  dependencies: toolkit_dep,
)
app_program = executable('shellwave', 'main.c', dependencies: app_dep, install: true)
