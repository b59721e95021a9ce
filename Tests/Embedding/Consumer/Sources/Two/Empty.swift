// What Xcode's fix-its write. The generated imports must agree with these.
internal import Foundation
internal import Models
