main: beliefs
about: A short scene, a question about one person's mind, and the simulator's reason and answer

controls:
  beliefs_plain:
    about: The same scenes, with bare answers
    replies: plain
