//! A bare-metal program that links only if nothing in it can panic. It is never run.
//!
//! The panic handler calls a function that does not exist. If the optimiser can rule out every
//! panic, the handler is dropped; if not, the linker reports that function.

#![no_std]
#![no_main]

#[cfg(feature = "everything")]
mod everything;
#[cfg(feature = "logs")]
mod logs;
#[cfg(feature = "everything")]
mod orders;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_call_can_panic() -> !;
    }
    a_call_can_panic()
}

/// Keeps a function in the program, compiled for any arguments.
#[macro_export]
macro_rules! keep {
    (|$($argument:ident: $type:ty),*| $body:expr) => {
        core::hint::black_box::<fn($($type),*) -> _>(|$($argument),*| $body)
    };
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    #[cfg(feature = "everything")]
    everything::keep_all();
    #[cfg(feature = "everything")]
    orders::keep_all();
    #[cfg(feature = "cycle-decode")]
    keep!(|cycle: onestep::gray::Cycle, code: onestep::gray::Gray<u32>| cycle.decode(code));
    #[cfg(any(feature = "round-trip-u32", feature = "round-trip-u64"))]
    {
        #[cfg(feature = "round-trip-u64")]
        type Index = u64;
        #[cfg(not(feature = "round-trip-u64"))]
        type Index = u32;
        keep!(|disk_count: u32, index: Index| onestep::hanoi::Position::from_index(
            disk_count, index
        ));
        keep!(|position: onestep::hanoi::Position<Index>| position.to_index());
    }
    #[cfg(feature = "control")]
    keep!(|index: usize| onestep::Peg::ALL[index]);
    loop {
        core::hint::spin_loop();
    }
}
