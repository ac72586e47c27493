;; The arithmetic of the value's network, four floats at a time. The build compiles it.
;; WebAssembly fixes how each result is rounded, so they have the same bits everywhere. Places are in bytes.
(module
  (import "network" "memory" (memory 1))

  ;; Turns each x into 3x / (1 + |x|), so that no feature can be far outside what was learnt from.
  (func (export "squash") (param $at i32) (param $count i32)
    (local $end i32) (local $x v128)
    (local.set $end (i32.add (local.get $at) (i32.mul (local.get $count) (i32.const 4))))
    (loop $next
      (local.set $x (v128.load (local.get $at)))
      (v128.store (local.get $at)
        (f32x4.div
          (f32x4.mul (local.get $x) (f32x4.splat (f32.const 3)))
          (f32x4.add (f32x4.abs (local.get $x)) (f32x4.splat (f32.const 1)))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $next (i32.lt_u (local.get $at) (local.get $end)))))

  ;; Most inputs are 0. This lists the others from place 0, each with the offset of its row of weights, and
  ;; returns where the list ends. The first 4,096 bytes of the memory are kept for it.
  (func $list (param $inputs i32) (param $count i32) (param $rowBytes i32) (result i32)
    (local $first i32) (local $index i32) (local $nonZero i32) (local $end i32)
    (loop $thirtyTwo
      ;; A bit for each of the next 32.
      (local.set $index (i32.const 0))
      (loop $four
        (local.set $nonZero (i32.or (local.get $nonZero) (i32.shl
          (i32x4.bitmask (f32x4.ne
            (v128.load (i32.add (local.get $inputs) (i32.mul (i32.add (local.get $first) (local.get $index)) (i32.const 4))))
            (v128.const i32x4 0 0 0 0)))
          (local.get $index))))
        (local.set $index (i32.add (local.get $index) (i32.const 4)))
        (br_if $four (i32.lt_u (local.get $index) (i32.const 32))))
      (if (local.get $nonZero) (then (loop $bit
        (local.set $index (i32.add (local.get $first) (i32.ctz (local.get $nonZero))))
        (f32.store (local.get $end) (f32.load (i32.add (local.get $inputs) (i32.mul (local.get $index) (i32.const 4)))))
        (i32.store offset=4 (local.get $end) (i32.mul (local.get $index) (local.get $rowBytes)))
        (local.set $end (i32.add (local.get $end) (i32.const 8)))
        (local.set $nonZero (i32.and (local.get $nonZero) (i32.sub (local.get $nonZero) (i32.const 1))))
        (br_if $bit (local.get $nonZero)))))
      (local.set $first (i32.add (local.get $first) (i32.const 32)))
      (br_if $thirtyTwo (i32.lt_u (local.get $first) (local.get $count))))
    (local.get $end))

  ;; outputs = max(floor, biases + inputs × weights). The weights have a row for each input. The numbers
  ;; of inputs and of outputs are multiples of 32.
  (func (export "layer")
    (param $inputs i32) (param $count i32) (param $weights i32) (param $biases i32)
    (param $outputs i32) (param $width i32) (param $floor f32)
    (local $rowBytes i32) (local $row i32) (local $end i32) (local $listEnd i32) (local $entry i32) (local $x v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $rowBytes (i32.mul (local.get $width) (i32.const 4)))
    (local.set $listEnd (call $list (local.get $inputs) (local.get $count) (local.get $rowBytes)))
    ;; 32 outputs at a time, since their sums, $a to $h, then stay in registers.
    (local.set $end (i32.add (local.get $outputs) (local.get $rowBytes)))
    (loop $block
      (local.set $a (v128.load offset=0 (local.get $biases)))
      (local.set $b (v128.load offset=16 (local.get $biases)))
      (local.set $c (v128.load offset=32 (local.get $biases)))
      (local.set $d (v128.load offset=48 (local.get $biases)))
      (local.set $e (v128.load offset=64 (local.get $biases)))
      (local.set $f (v128.load offset=80 (local.get $biases)))
      (local.set $g (v128.load offset=96 (local.get $biases)))
      (local.set $h (v128.load offset=112 (local.get $biases)))
      (local.set $entry (i32.const 0))
      (if (local.get $listEnd) (then (loop $add
        (local.set $x (v128.load32_splat (local.get $entry)))
        (local.set $row (i32.add (local.get $weights) (i32.load offset=4 (local.get $entry))))
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $row)))))
        (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $row)))))
        (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $row)))))
        (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $row)))))
        (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $x) (v128.load offset=64 (local.get $row)))))
        (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $x) (v128.load offset=80 (local.get $row)))))
        (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $x) (v128.load offset=96 (local.get $row)))))
        (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $x) (v128.load offset=112 (local.get $row)))))
        (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
        (br_if $add (i32.lt_u (local.get $entry) (local.get $listEnd))))))
      (local.set $x (f32x4.splat (local.get $floor)))
      (v128.store offset=0 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $a)))
      (v128.store offset=16 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $b)))
      (v128.store offset=32 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $c)))
      (v128.store offset=48 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $d)))
      (v128.store offset=64 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $e)))
      (v128.store offset=80 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $f)))
      (v128.store offset=96 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $g)))
      (v128.store offset=112 (local.get $outputs) (f32x4.pmax (local.get $x) (local.get $h)))
      (local.set $weights (i32.add (local.get $weights) (i32.const 128)))
      (local.set $biases (i32.add (local.get $biases) (i32.const 128)))
      (local.set $outputs (i32.add (local.get $outputs) (i32.const 128)))
      (br_if $block (i32.lt_u (local.get $outputs) (local.get $end)))))

  ;; Each player has a row of 64 sums: 32 for themselves, and 32 for their rivals. This adds the mean of their
  ;; rivals' to their own, and leaves those there, none below 0. Their score is those times the 32 weights.
  (func (export "score") (param $sums i32) (param $players i32) (param $weights i32) (param $scores i32)
    (local $end i32) (local $column i32) (local $at i32) (local $score i32)
    (local $all v128) (local $unit v128) (local $eachRival v128)
    (local.set $end (i32.add (local.get $sums) (i32.mul (local.get $players) (i32.const 256))))
    (local.set $eachRival
      (f32x4.splat (f32.div (f32.const 1) (f32.convert_i32_u (i32.sub (local.get $players) (i32.const 1))))))
    (loop $columns
      (local.set $all (v128.const i32x4 0 0 0 0))
      (local.set $at (i32.add (local.get $sums) (local.get $column)))
      (loop $total
        (local.set $all (f32x4.add (local.get $all) (v128.load offset=128 (local.get $at))))
        (local.set $at (i32.add (local.get $at) (i32.const 256)))
        (br_if $total (i32.lt_u (local.get $at) (local.get $end))))
      (local.set $at (i32.add (local.get $sums) (local.get $column)))
      (local.set $score (local.get $scores))
      (loop $each
        (local.set $unit (f32x4.pmax (v128.const i32x4 0 0 0 0)
          (f32x4.add (v128.load (local.get $at))
            (f32x4.mul (local.get $eachRival) (f32x4.sub (local.get $all) (v128.load offset=128 (local.get $at)))))))
        (v128.store (local.get $at) (local.get $unit))
        ;; A score is left in four parts, for the caller to add.
        (v128.store (local.get $score) (f32x4.add
          (select (v128.load (local.get $score)) (v128.const i32x4 0 0 0 0) (local.get $column))
          (f32x4.mul (local.get $unit) (v128.load (i32.add (local.get $weights) (local.get $column))))))
        (local.set $score (i32.add (local.get $score) (i32.const 16)))
        (local.set $at (i32.add (local.get $at) (i32.const 256)))
        (br_if $each (i32.lt_u (local.get $at) (local.get $end))))
      (local.set $column (i32.add (local.get $column) (i32.const 16)))
      (br_if $columns (i32.lt_u (local.get $column) (i32.const 128))))))
