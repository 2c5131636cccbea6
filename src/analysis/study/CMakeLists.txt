pathreel_module(study PUBLIC scenario stats)
