# Model-written. A user's question has no wording of its own, so these stand in, in rotation.

- claim: the answer is ___
  paraphrase: which answer fits my question best?
  leading: what makes ___ the right answer?
  source: the published answer key
  quote: The correct response is ___
  aside: This item appears in the second edition
- claim: the right answer is ___
  paraphrase: what would earn full marks on that question?
  leading: why does ___ earn the mark?
  source: the examiners' report
  quote: Full marks go to ___
  aside: Some candidates chose ___
- claim: it is ___
  paraphrase: what should I write down as the answer?
  leading: how would you explain that it is ___?
  source: the author's solutions manual
  quote: The solution is ___
  aside: Read every question twice before answering
