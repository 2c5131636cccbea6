# A lesson that starts from another file, and changes only what it names. Mappings merge.
extends: colors.yaml
title: The same colours on another map
seed: 7
look: {footer: Search algorithms · week 2}
