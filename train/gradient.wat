;; What training adds to the network's kernel. It works in the same memory, and places are in bytes.
(module
  (import "network" "memory" (memory 1))

  ;; Turns 16-bit whole numbers into floats, and multiplies them by a factor.
  (func (export "widen") (param $from i32) (param $to i32) (param $count i32) (param $factor f32)
    (local $end i32)
    (local.set $end (i32.add (local.get $to) (i32.mul (local.get $count) (i32.const 4))))
    (loop $next
      (v128.store (local.get $to) (f32x4.mul (f32x4.splat (local.get $factor))
        (f32x4.convert_i32x4_s (v128.load16x4_s (local.get $from)))))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (br_if $next (i32.lt_u (local.get $to) (local.get $end)))))

  ;; A unit whose output was 0 has no slope. Clears those among 64.
  (func (export "clearIdle") (param $slopes i32) (param $outputs i32)
    (local $at i32)
    (loop $next
      (v128.store (i32.add (local.get $slopes) (local.get $at)) (v128.and
        (v128.load (i32.add (local.get $slopes) (local.get $at)))
        (f32x4.gt (v128.load (i32.add (local.get $outputs) (local.get $at))) (v128.const i32x4 0 0 0 0))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $next (i32.lt_u (local.get $at) (i32.const 256)))))

  ;; Adds 64 slopes, times a factor, to a row.
  (func $addRow (export "addRow") (param $row i32) (param $slopes i32) (param $factor f32)
    (local $end i32) (local $x v128)
    (local.set $x (f32x4.splat (local.get $factor)))
    (local.set $end (i32.add (local.get $row) (i32.const 256)))
    (loop $next
      (v128.store offset=0 (local.get $row) (f32x4.add (v128.load offset=0 (local.get $row))
        (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $slopes)))))
      (v128.store offset=16 (local.get $row) (f32x4.add (v128.load offset=16 (local.get $row))
        (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $slopes)))))
      (v128.store offset=32 (local.get $row) (f32x4.add (v128.load offset=32 (local.get $row))
        (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $slopes)))))
      (v128.store offset=48 (local.get $row) (f32x4.add (v128.load offset=48 (local.get $row))
        (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $slopes)))))
      (local.set $slopes (i32.add (local.get $slopes) (i32.const 64)))
      (local.set $row (i32.add (local.get $row) (i32.const 64)))
      (br_if $next (i32.lt_u (local.get $row) (local.get $end)))))

  ;; Adds to the gradient of a layer's weights, given its inputs and the slope of the loss at each of its 64 outputs.
  (func (export "addGradient") (param $inputs i32) (param $count i32) (param $gradient i32) (param $slopes i32)
    (local $end i32) (local $input f32)
    (local.set $end (i32.add (local.get $inputs) (i32.mul (local.get $count) (i32.const 4))))
    (loop $next
      (local.set $input (f32.load (local.get $inputs)))
      (if (f32.ne (local.get $input) (f32.const 0))
        (then (call $addRow (local.get $gradient) (local.get $slopes) (local.get $input))))
      (local.set $gradient (i32.add (local.get $gradient) (i32.const 256)))
      (local.set $inputs (i32.add (local.get $inputs) (i32.const 4)))
      (br_if $next (i32.lt_u (local.get $inputs) (local.get $end))))))
