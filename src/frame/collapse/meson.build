core_sources += files(
  'buckled-shape.c',
  'chord.c',
  'collapse.c',
  'equilibrium.c',
  'follower.c',
  'indefinite.c',
  'mesh.c',
  'path.c',
  'span.c',
  'stations.c',
  'stepper.c',
  'tube.c',
)
