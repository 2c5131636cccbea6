# Stills at a step, at a time and at the end; and the bare grid for a slide.
grid: {generator: city}
outputs:
  - {file: step-40.png, at: 40}
  - {file: early.svg, at: 3.5s}
  - end.pdf
  - {file: bare.png, look: {layout: bare}}
