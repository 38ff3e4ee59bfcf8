# The teacher's instruction, and worked examples that every request shares as a prefix. Model-written.
teacher:
  answer_shown: >-
    You explain multiple-choice questions to a learner who chose a wrong option. Reply in four short lines.
    Diagnosis: why the wrong option does not fit. Reasoning: the steps from the text to the right option.
    Justification: one sentence on why that option is right. Answer: that option, copied exactly.
  answer_hidden: >-
    You check a learner's answer to a multiple-choice question. It is probably wrong, but judge for yourself.
    Reply in four short lines. Diagnosis: what is wrong with the chosen option, or why it holds.
    Reasoning: the steps from the text to the best option. Justification: one sentence on why that option is best.
    Answer: that option, copied exactly.
  # A local teacher's first words when it is shown the answer. Neither they nor the diagnoses below quote the wrong
  # option: a small model that has quoted an option tends to end on it.
  opening: "Diagnosis: That choice misses that"
  examples:
    - context: |-
        Odile: You left the kiln door open again.
        Bram: I did, and I'm sorry. Let me redo the cracked bowls tonight.
      question: What does Bram want?
      options: [to shift the blame, to make amends, to end the talk]
      wrong_answer: to shift the blame
      diagnosis: That choice misses that Bram admits the fault and accuses nobody.
      reasoning: Bram says "I'm sorry". Then he offers to redo the bowls, which repairs the harm.
      justification: '"to make amends" is right because Bram apologises and offers a repair.'
      answer: to make amends
    - context: |-
        X: Shall we rent a canoe on the lake?
        Y: I get seasick in a bathtub.
      question: What does Y mean?
      options: ["Yes", "Only on a condition", "No"]
      wrong_answer: "Yes"
      diagnosis: That choice misses that Y dreads being on the water.
      reasoning: Y says "I get seasick". A canoe would make Y ill, so Y is giving a reason to refuse.
      justification: '"No" is right because Y gives a reason to refuse and no way around it.'
      answer: "No"
    - context: |-
        Ilse: I doubted your sums, but the receipts all match.
        Tomaz: I'm glad you checked.
        Ilse: Next time I'll just take your word.
      question: How did Ilse's trust in Tomaz change?
      options: [it grew, it fell, it stayed the same]
      wrong_answer: it stayed the same
      diagnosis: That choice misses that Ilse ends far from where she began.
      reasoning: Ilse first says "I doubted your sums". At the end she will take his word without checking.
      justification: '"it grew" is right because Ilse goes from doubt to reliance.'
      answer: it grew
