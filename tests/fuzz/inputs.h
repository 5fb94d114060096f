// The shapes in which the fuzzer's one run of bytes stands for several things.
#pragma once

#include "engine/core/value.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace conquer::fuzz {

/// Pieces stand between marks, so that a change to one leaves the others where they are.
QList<QByteArray> piecesOf(const QByteArray& input);
QByteArray inPieces(const QList<QByteArray>& pieces);

/// Empty unless it is a list.
List valuesOf(const QByteArray& input);
QByteArray asInput(List values);

/// The path of a file that holds these bytes, until the next call.
QString fileWith(const QByteArray& bytes);

} // namespace conquer::fuzz
