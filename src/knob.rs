pub(crate) fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}
macro_rules! k {
    ($name:literal, $default:expr) => {{
        static V: std::sync::LazyLock<f32> =
            std::sync::LazyLock::new(|| $crate::knob::knob($name, $default as f32));
        *V
    }};
}
pub(crate) use k;
pub(crate) fn timed<T>(name: &str, f: impl FnOnce() -> T) -> T {
    let cpu = || {
        std::fs::read_to_string("/proc/thread-self/schedstat")
            .ok()
            .and_then(|s| s.split(' ').next().and_then(|x| x.parse::<f64>().ok()))
            .unwrap_or(0.0)
            / 1e9
    };
    let t = cpu();
    let r = f();
    if k!("V", 0) > 0.0 {
        eprintln!("  [{name} {:.2}]", cpu() - t);
    }
    r
}
