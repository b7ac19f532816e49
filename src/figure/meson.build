figure_sources = files(
  'axis.c',
  'chart-axes.c',
  'chart-data.c',
  'chart-draw.c',
  'chart.c',
  'colour.c',
  'export.c',
  'figure.c',
  'gif.c',
  'grid.c',
  'key.c',
  'model.c',
  'number.c',
  'pages.c',
  'painter.c',
  'picture.c',
  'png.c',
  'range.c',
  'raster.c',
  'scene-building.c',
  'scene-data.c',
  'scene-draw.c',
  'scene-group.c',
  'scene.c',
  'text.c',
  'vector.c',
  'view.c',
)
subdir('lattice')
subdir('collapse')
subdir('report')
subdir('predictor')
subdir('surrogate')
subdir('gridshell')

figure_deps = [core_dep]
foreach name : ['cairo', 'pangocairo', 'libpng', 'cgif']
  figure_deps += dependency(name, include_type: 'system')
endforeach
figure_dep = declare_dependency(
  link_with: static_library('figure', figure_sources, dependencies: figure_deps),
  dependencies: figure_deps,
)
