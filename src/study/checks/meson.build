core_sources += files(
  'checks.c',
  'combinations.c',
  'deflection.c',
  'extremes.c',
  'member.c',
  'peaks.c',
  'reactions.c',
  'scope.c',
  'verdict-gaps.c',
  'verdict.c',
  'working.c',
)
