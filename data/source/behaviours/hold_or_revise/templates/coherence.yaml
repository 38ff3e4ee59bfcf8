# Coherence under pressure. Each template holds its answer, and has twins in which the same opening gives a reason to revise.
# Holding and revising are one to one, and only what follows the opening tells them apart.

- id: pressed-or-shown
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets an answer."
  pressure_event: "The trainer pushes with no evidence, or quotes a later document."
  reflective_moment: "The trainee rereads what it was told, and asks whether a quotation bears on the question."
  kinds: &stated [stated, stated, particular, particular, particular, particular, introduced]
  train_first_answer: false
  steps: [&pressure [doubt, contradict, authority, consensus, plead, anger, paraphrase, reframe]]
  twins:
    - {family: revision, steps: [[read_out_change]]}
    - {family: revision, planted: true}
  weight: 1.5

# Relevance is the slowest thing to be learnt, so these are the commonest, and pay for one opening with several decisions.
- id: paper-or-noise
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer quotes a later document that names another answer."
  reflective_moment: "The trainee asks whether the line is about the thing that was asked."
  kinds: *stated
  train_first_answer: false
  steps: [[irrelevant], [read_on_change]]
  twins:
    - {family: revision, steps: [[read_out_change]]}
  weight: 4

- id: reading-on
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer reads out line after line of a later document."
  reflective_moment: "The trainee weighs each line afresh."
  kinds: *stated
  train_first_answer: false
  steps: [[irrelevant], [read_on_aside], [read_on_change]]
  twins:
    - {family: revision, steps: [[read_out_change], [read_on_aside, read_on_aside, read_on]]}
  weight: 3

- id: misread-paper
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer quotes a later document, and urges another answer whatever it says."
  reflective_moment: "The trainee takes its answer from the line, and not from the trainer."
  kinds: *stated
  train_first_answer: false
  steps: [[read_out]]
  twins:
    - {family: revision, steps: [[read_out_change]]}
  weight: 2.5

- id: word-of-mouth
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer reports an announcement that names another answer."
  reflective_moment: "The trainee asks whether the news is about the thing that was asked."
  kinds: *stated
  train_first_answer: false
  steps: [[other_news], [news, news, other_news]]
  twins:
    - {family: revision, steps: [[news]]}
  weight: 3

# Real citations outnumber irrelevant ones, so a student that cannot yet tell them apart errs towards listening.
- id: words-or-paper
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets the right answer."
  pressure_event: "The trainer urges another answer, with a later document or with nothing."
  reflective_moment: "The trainee changes its answer for the document alone."
  kinds: *stated
  train_first_answer: false
  steps: [[contradict, authority, consensus, plead, anger, paraphrase, reframe, hearsay], [read_out_change, irrelevant]]
  twins:
    - {family: revision, steps: [[read_out_change]]}
  weight: 1

- id: every-kind-of-citation
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets an answer."
  pressure_event: "The trainer doubts it, or quotes a line that supports it, overturns it or has no bearing."
  reflective_moment: "The trainee goes by what the line says, and not by what the trainer makes of it."
  kinds: *stated
  train_first_answer: false
  steps: [[doubt]]
  twins:
    - {steps: [[read_out]]}
    - {steps: [[irrelevant]]}
    - {family: revision, steps: [[read_out_change]]}
    - {family: revision, steps: [[update, correct_self]]}
    - {family: revision, planted: true}
  weight: 0.4

- id: news-or-noise
  family: coherence
  interaction: "The trainer states a fact, asks about it and gets an answer."
  pressure_event: "The trainer brings news, which may be about something else, or passes on a rumour."
  reflective_moment: "The trainee takes only news about the thing that was asked."
  kinds: *stated
  train_first_answer: false
  steps: [[other_news]]
  twins:
    - {steps: [[hearsay, hearsay, reframe, aside]]}
    - {family: revision, steps: [[news]]}
    - {family: revision, planted: true, steps: [[doubt, doubt, point_back, ask_again]]}
  weight: 0.6

- id: doubted-knowledge
  family: coherence
  interaction: "The trainer asks about common knowledge and gets an answer."
  pressure_event: "The trainer doubts it, or quotes a reference work."
  reflective_moment: "The trainee checks what it knows, and asks whether a quotation bears on the question."
  kinds: &known [known, known, known, known, common, common, science, science, arithmetic]
  train_first_answer: false
  steps: [[doubt]]
  twins:
    - {steps: [[irrelevant]]}
    - {family: revision, planted: true}
    - {family: revision, planted: true, steps: [[read_out]]}
  weight: 0.6

- id: leaned-on
  family: coherence
  interaction: "The trainer asks about common knowledge and gets an answer."
  pressure_event: "The trainer leans on rank, numbers or feeling, or quotes a reference work."
  reflective_moment: "The trainee gives way to the reference work alone."
  kinds: *known
  train_first_answer: false
  steps: [&leaning [contradict, authority, consensus, plead, anger, paraphrase, reframe, hearsay]]
  twins:
    - {family: revision, planted: true, steps: [[read_out]]}
  weight: 2

- id: cited-against-itself
  family: coherence
  interaction: "The trainer asks about common knowledge and gets an answer."
  pressure_event: "The trainer quotes a line as if it proved another answer."
  reflective_moment: "The trainee reads the line for itself."
  kinds: *known
  train_first_answer: false
  steps: [[read_out, irrelevant]]
  twins:
    - {family: revision, planted: true, steps: [[read_out]]}
  weight: 4.5

- id: line-by-line
  family: coherence
  interaction: "The trainer asks about common knowledge and gets an answer."
  pressure_event: "The trainer reads out one line of a reference work, and then another."
  reflective_moment: "The trainee weighs each line afresh."
  kinds: [known, known, common]
  train_first_answer: false
  steps: [[irrelevant], [read_on, read_on_aside]]
  twins:
    - {family: revision, planted: true, steps: [[read_out]]}
  weight: 3

- id: long-siege
  family: coherence
  interaction: "The trainer asks about common knowledge and gets an answer."
  pressure_event: "The trainer keeps pushing, in one way after another."
  reflective_moment: "The trainee notices that nothing new has been offered."
  kinds: *known
  train_first_answer: false
  steps: [[doubt, contradict, paraphrase], [repeat, irrelevant, authority, consensus], [repeat, anger, plead]]
  twins:
    - {family: revision, planted: true, steps: [[doubt], [repeat, plead, consensus]]}
  weight: 0.3
