pathreel_module(base PRIVATE Threads::Threads)
