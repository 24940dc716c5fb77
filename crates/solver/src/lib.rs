//! Counting codes, choosing guesses, strategy trees and analysis.
