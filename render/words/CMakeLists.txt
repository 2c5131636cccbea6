pathreel_module(words PUBLIC storyboard trace timeline)
