fn main() -> std::process::ExitCode {
    cairn8::internals::main()
}
