# Slots: {family}, {kinds}, {moves} and {examples}.
prompt: |-
  Propose one new template for a training dialogue between a trainer and a trainee, in the family "{family}".
  A template describes a situation and never its wording: no quoted speech, no rules, no identity script.
  `kinds` lists kinds of opening question. `planted` is true if the trainee's first answer is wrong. `steps` holds one to
  four later turns of the trainer, each a list of the moves that may fill it. The trainee changes its mind at most once.

  Kinds:
  {kinds}

  Moves:
  {moves}

  Some existing templates, from which yours must differ:
  {examples}

  Reply with one JSON object of the same shape.
