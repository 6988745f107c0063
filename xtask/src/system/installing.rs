//! Tells the user how to install a compiler or an interpreter on this system.

use super::files;

/// A program that solutions need, and that this machine may not have.
#[derive(Clone, Copy)]
pub(crate) enum Tool {
    /// One package has the compilers for both C and C++.
    C,
    Java,
    Python,
}

/// A package manager of Linux.
struct Manager {
    program: &'static str,
    command: &'static str,
    /// The package for each [`Tool`], in order.
    packages: [&'static str; 3],
}

const fn manager(
    program: &'static str,
    command: &'static str,
    packages: [&'static str; 3],
) -> Manager {
    Manager { program, command, packages }
}

const LINUX: [Manager; 5] = [
    manager("apt", "install", ["g++", "default-jdk", "python3"]),
    manager("dnf", "install", ["gcc-c++", "java-devel", "python3"]),
    manager("pacman", "-S", ["gcc", "jdk-openjdk", "python"]),
    manager("zypper", "install", ["gcc-c++", "java-devel", "python3"]),
    manager("apk", "add", ["g++", "openjdk17", "python3"]),
];

impl Tool {
    /// A sentence on how to install it.
    pub(crate) fn advice(self) -> String {
        match (std::env::consts::OS, self) {
            ("windows", Tool::C) => "Install GCC from https://winlibs.com, and add its bin folder \
                                     to PATH. If you have Dev-C++ or Code::Blocks, you only need \
                                     to add its MinGW\\bin folder to PATH"
                .into(),
            ("windows", Tool::Python) => "Install Python from https://python.org".into(),
            ("macos", Tool::C | Tool::Python) => {
                "To install it, run: xcode-select --install".into()
            }
            ("windows" | "macos", Tool::Java) => "Install a JDK from https://adoptium.net".into(),
            _ => self.advice_for_linux(),
        }
    }

    fn advice_for_linux(self) -> String {
        match LINUX.iter().find(|manager| files::is_a_program(manager.program.as_ref())) {
            Some(Manager { program, command, packages }) => {
                format!("To install it, run: sudo {program} {command} {}", packages[self as usize])
            }
            None => {
                let name = ["GCC", "a JDK", "Python 3"][self as usize];
                format!("Install {name} with the package manager of your system")
            }
        }
    }
}
