# The 100 training files of the StaMinA competition (Walkinshaw, Lambeau, Damas, Bogdanov and Dupont,
# 2013). Copy them from data/staminadata/ of github.com/tudelft-cda-lab/FlexFringe to
# $GIBENCH_DATA/stamina-100/, as 1.dat to 100.dat, gzipped or not.
name: records-stamina
title: The training files of StaMinA
seed: 1

# A corpus is a cell of the competition: its symbols, and its percentage of the training words.
corpora:
  - {name: "2_100", file: "$GIBENCH_DATA/stamina-100/{1..5}.dat*", holdOut: 0.2}
  - {name: "2_50", file: "$GIBENCH_DATA/stamina-100/{6..10}.dat*", holdOut: 0.2}
  - {name: "2_25", file: "$GIBENCH_DATA/stamina-100/{11..15}.dat*", holdOut: 0.2}
  - {name: "2_12.5", file: "$GIBENCH_DATA/stamina-100/{16..20}.dat*", holdOut: 0.2}
  - {name: "5_100", file: "$GIBENCH_DATA/stamina-100/{21..25}.dat*", holdOut: 0.2}
  - {name: "5_50", file: "$GIBENCH_DATA/stamina-100/{26..30}.dat*", holdOut: 0.2}
  - {name: "5_25", file: "$GIBENCH_DATA/stamina-100/{31..35}.dat*", holdOut: 0.2}
  - {name: "5_12.5", file: "$GIBENCH_DATA/stamina-100/{36..40}.dat*", holdOut: 0.2}
  - {name: "10_100", file: "$GIBENCH_DATA/stamina-100/{41..45}.dat*", holdOut: 0.2}
  - {name: "10_50", file: "$GIBENCH_DATA/stamina-100/{46..50}.dat*", holdOut: 0.2}
  - {name: "10_25", file: "$GIBENCH_DATA/stamina-100/{51..55}.dat*", holdOut: 0.2}
  - {name: "10_12.5", file: "$GIBENCH_DATA/stamina-100/{56..60}.dat*", holdOut: 0.2}
  - {name: "20_100", file: "$GIBENCH_DATA/stamina-100/{61..65}.dat*", holdOut: 0.2}
  - {name: "20_50", file: "$GIBENCH_DATA/stamina-100/{66..70}.dat*", holdOut: 0.2}
  - {name: "20_25", file: "$GIBENCH_DATA/stamina-100/{71..75}.dat*", holdOut: 0.2}
  - {name: "20_12.5", file: "$GIBENCH_DATA/stamina-100/{76..80}.dat*", holdOut: 0.2}
  - {name: "50_100", file: "$GIBENCH_DATA/stamina-100/{81..85}.dat*", holdOut: 0.2}
  - {name: "50_50", file: "$GIBENCH_DATA/stamina-100/{86..90}.dat*", holdOut: 0.2}
  - {name: "50_25", file: "$GIBENCH_DATA/stamina-100/{91..95}.dat*", holdOut: 0.2}
  - {name: "50_12.5", file: "$GIBENCH_DATA/stamina-100/{96..100}.dat*", holdOut: 0.2}

algorithms:
  - walk
  - occam
  - {name: walk, label: walk-positives, useNegatives: false}
  - edsm
  - hyrpni
  - rpni
  - alergia
  - {name: ktails, tails: futures}
  - {name: ktestable, k: 3}
  # These take too long to run on every cell.
  - {name: mria, corpora: ["*_12.5"]}
  - {name: delete2, corpora: ["*_12.5"]}
  - {name: walk, label: walk-longer, effort: 5, corpora: &hard ["2_25", "2_12.5"]}
  - {name: beam, corpora: *hard}

report:
  spread: none
  headings: {corpus: "Symbols_%"}
  tables:
    - name: overall
      title: All 100 problems
      where: {algorithm: &everywhere [walk, occam, walk-positives, edsm, hyrpni, rpni, alergia, ktails, ktestable]}
      pool: true
      rows: algorithm
      metrics: [bcr, &solved {metric: solved, of: bcr}, {metric: states, digits: 0}, time]
      published:
        - {label: DFASAT, by: [algorithm], metrics: [solved.bcr.0.99], values: [[walk, 42]]}
      note: &protocol >-
        The competition's test labels are not public, so we hold out a fifth of each file's different words.
        Our learners thus train on fewer words than the competitors did, and are tested on fewer, so a score
        passes or misses 0.99 by chance more often. The published figures are from the official test
        (Walkinshaw and others, 2013, and Lambeau's thesis). DFASAT won, and Blue-Fringe was the baseline.
    - name: cells
      title: Mean BCR in each cell
      where: {algorithm: [walk, occam, walk-positives, edsm]}
      rows: corpus
      columns: algorithm
      # A cell's five problems are too few to rank the algorithms, so nothing is bold.
      metrics: [&bcr {metric: bcr, bold: false}]
      published:
        - label: DFASAT
          by: [corpus, algorithm]
          metrics: [bcr]
          values: [
            ["2_100", walk, 0.996], ["2_50", walk, 0.987], ["2_25", walk, 0.788],
            ["5_100", walk, 0.993], ["5_50", walk, 0.968],
            ["10_100", walk, 0.994], ["10_50", walk, 0.979],
            ["20_100", walk, 0.993], ["20_50", walk, 0.991],
            ["50_100", walk, 0.993], ["50_50", walk, 0.993], ["50_25", walk, 0.967]]
        - label: Blue-Fringe
          by: [corpus, algorithm]
          metrics: [bcr]
          values: [
            ["2_100", edsm, 0.99], ["2_50", edsm, 0.95], ["2_25", edsm, 0.67], ["2_12.5", edsm, 0.66],
            ["5_100", edsm, 0.97], ["5_50", edsm, 0.78], ["5_25", edsm, 0.59], ["5_12.5", edsm, 0.52],
            ["10_100", edsm, 0.93], ["10_50", edsm, 0.64], ["10_25", edsm, 0.51], ["10_12.5", edsm, 0.50],
            ["20_100", edsm, 0.91], ["20_50", edsm, 0.63], ["20_25", edsm, 0.54], ["20_12.5", edsm, 0.51],
            ["50_100", edsm, 0.81], ["50_50", edsm, 0.64], ["50_25", edsm, 0.57], ["50_12.5", edsm, 0.50]]
      note: *protocol
    - name: solved
      title: Problems with a BCR of 0.99 or more
      where: {algorithm: [walk, occam, walk-positives, edsm]}
      rows: corpus
      columns: algorithm
      metrics: [{<<: *solved, label: Solved (%), bold: false}]
      published:
        - label: DFASAT
          by: [corpus, algorithm]
          metrics: [solved.bcr.0.99]
          values: [
            ["2_100", walk, 100], ["2_50", walk, 80], ["2_25", walk, 0], ["2_12.5", walk, 0],
            ["5_100", walk, 100], ["5_50", walk, 20], ["5_25", walk, 0], ["5_12.5", walk, 0],
            ["10_100", walk, 100], ["10_50", walk, 60], ["10_25", walk, 0], ["10_12.5", walk, 0],
            ["20_100", walk, 100], ["20_50", walk, 80], ["20_25", walk, 0], ["20_12.5", walk, 0],
            ["50_100", walk, 100], ["50_50", walk, 100], ["50_25", walk, 0], ["50_12.5", walk, 0]]
      note: *protocol
    - name: learners
      title: Mean BCR of every learner
      rows: corpus
      columns: algorithm
      metrics: [*bcr]
      note: A blank cell was not run. walk-positives sees no negative word, and walk-longer has five times the effort.
  comparisons: []
  figures: []
