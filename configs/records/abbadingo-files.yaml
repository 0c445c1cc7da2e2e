# Eleven problems of the Abbadingo One competition (Lang, Pearlmutter and Price, 1998). The twelfth,
# problem 8, is still open: docs/beam.md says how to attack it.
# Copy Abbadingo/train.* and test.* from github.com/CerielJacobs/DfaInference to $GIBENCH_DATA/abbadingo/.
name: records-abbadingo-files
title: The problems of Abbadingo One
seed: 1

corpora:
  # The test words have no labels, so this gives sizes, training errors and predictions.
  - name: whole
    file: "$GIBENCH_DATA/abbadingo/train.[1-79r-t]"
    testFile: "$GIBENCH_DATA/abbadingo/test.[1-79r-t]"
  - {name: held-out, file: "$GIBENCH_DATA/abbadingo/train.[1-7rs]", holdOut: 0.05}
  - {name: held-out-sparse, file: "$GIBENCH_DATA/abbadingo/train.[9t]", holdOut: 0.01}

algorithms:
  - edsm
  # They stop as soon as they succeed, so a higher effort costs nothing on the easy ones.
  - {name: beam, effort: 5}
  - {name: occam, effort: 5, corpora: [whole]}

limits: {cpuSeconds: 1800}

report:
  headings: {instance: Problem, corpus: Held out}
  labels: {corpus: {held-out: 5%, held-out-sparse: 1%}}
  tables:
    - name: sizes
      title: Models of the whole training files
      where: {corpus: whole}
      rows: instance
      columns: [metric, algorithm]
      metrics: [{metric: states, digits: 0}, {metric: trainErrors, digits: 0}, time]
      published:
        - label: target
          by: [instance, algorithm]
          metrics: [states]
          values: [[1, beam, 63], [2, beam, 138], [3, beam, 260], [4, beam, 68], [5, beam, 130],
                   [6, beam, 262], [7, beam, 65], [9, beam, 267], [r, beam, 499], [s, beam, 506],
                   [t, beam, 519]]
      note: >-
        In the competition, EDSM solved seven of these, and Juillé's search on a network of workstations
        solved 5 and 7. Nobody solved 9 or T. The test labels are not public, so our evidence is a model of about
        the target's size without training errors. It is not a verdict of the competition's oracle.
        Problem 8, which nobody solved either, is left out: beam has not solved it.
    - name: held-out
      title: Rate on training words that a separate run did not see
      where: {corpus: [held-out, held-out-sparse]}
      rows: [corpus, instance]
      columns: [metric, algorithm]
      metrics: [{metric: rate, digits: 2}, {metric: states, digits: 0}, time]
      note: >-
        These runs have fewer words than the competition gave, which makes the sparse problems harder.
  comparisons: []
  figures: []
