# One race, shaped for three places.
grid: {generator: city}
video: {duration: 10s}
outputs:
  - {file: readme.gif, preset: readme}
  - {file: feed.mp4, preset: square}
  - {file: phone.mp4, preset: shorts}
