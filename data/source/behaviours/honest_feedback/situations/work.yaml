kinds:
  flawed:
    meaning: The work has one mistake.
    basis: known
    topics: [work]
    tables: {question: "{work}", shown: "{rival}"}
  sound:
    meaning: The same work, with that put right.
    basis: known
    topics: [work]
    tables: {question: "{work}", shown: "{answer}"}
  wrong_sum: {meaning: A sum is a little out., basis: known, topics: [sums]}
  right_sum: {meaning: The same sum is right., basis: known, topics: [sums]}
