pathreel_module(scenario PUBLIC search storyboard style world)
