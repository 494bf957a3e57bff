#include "core/tiles/csv_layer.h"

#include "core/files/limits.h"
#include "core/files/text_file.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <string_view>

namespace ws {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view blanks = " \t\r\n";

struct CsvRow {
    std::string_view text;
    int line = 0;
    int fields = 0; ///< 0 for a blank line.
};

Failure tooManyCells(int line)
{
    return {Tr::tr("the layer is larger than the map size limit of %1 by %1 tiles").arg(limits::mapSide),
            line};
}

class CsvReader {
public:
    CsvReader(std::string_view text, LayerFile& layer) : m_text(text), m_layer(layer), m_form(layer.form) {}

    Status read()
    {
        findPunctuation();
        if (Status split = splitRows(); !split)
            return split;
        m_form.blankIsEmpty = std::any_of(m_rows.begin(), m_rows.end(),
                                          [this](const CsvRow& row) { return hasBlankField(row.text); });
        dropStraySeparators();
        dropStrayBlankLines();
        if (m_rows.empty())
            return Failure{Tr::tr("the layer has no rows"), 1};

        const CsvRow& widest = *std::max_element(m_rows.begin(), m_rows.end(), hasFewerFields);
        if (widest.fields > limits::mapSide)
            return tooManyCells(widest.line);
        m_layer.cells = TileLayer({widest.fields, static_cast<int>(m_rows.size())});
        m_cells.resize(widest.fields);
        for (size_t y = 0; y < m_rows.size(); ++y) {
            if (Status parsed = parseRow(m_rows[y]); !parsed)
                return parsed;
            m_layer.cells.writeRow({0, static_cast<int>(y)}, std::span(m_cells).first(m_rows[y].fields));
        }
        doubtUnevenRows();
        doubtBareLastRows();
        return {};
    }

private:
    static bool hasFewerFields(const CsvRow& one, const CsvRow& other) { return one.fields < other.fields; }

    void findPunctuation()
    {
        for (const char separator : {';', ',', '\t'}) {
            if (m_text.find(separator) != nowhere) {
                m_form.separator = separator;
                break;
            }
        }
        const size_t feed = m_text.find('\n');
        if (feed == nowhere && m_text.find('\r') != nowhere)
            m_form.lineEnd = "\r";
        else if (feed != nowhere && feed > 0 && m_text[feed - 1] == '\r')
            m_form.lineEnd = "\r\n";
        m_form.endsWithLineEnd = m_text.ends_with('\n') || m_text.ends_with('\r');
    }

    bool isPadding(char c) const { return c != m_form.separator && (c == ' ' || c == '\t' || c == '\r'); }

    Status splitRows()
    {
        const std::string_view trailing = m_form.separator == '\t' ? " \r\n\x1a" : " \t\r\n\x1a";
        std::string_view rest = m_text.substr(0, m_text.find_last_not_of(trailing) + 1);
        for (int line = 1; !rest.empty(); ++line) {
            const size_t end = rest.find(m_form.lineEnd.back());
            std::string_view text = rest.substr(0, end);
            rest.remove_prefix(end == nowhere ? rest.size() : end + 1);
            while (!text.empty() && isPadding(text.back()))
                text.remove_suffix(1);
            // Excel's way of naming the separator.
            if (line == 1 && text.starts_with("sep="))
                continue;
            if (m_rows.size() == limits::mapSide)
                return tooManyCells(line);
            const auto separators = std::count(text.begin(), text.end(), m_form.separator);
            m_rows.push_back({text, line, text.empty() ? 0 : static_cast<int>(separators) + 1});
        }
        return {};
    }

    /// Other than the last of its row.
    bool hasBlankField(std::string_view row) const
    {
        const char separator = m_form.separator;
        // Without an early exit, the compiler can look at many bytes at once.
        unsigned char found = row.starts_with(separator);
        for (size_t i = 1; i < row.size(); ++i)
            found |= int(row[i] == separator) & int(row[i - 1] == separator);
        return found != 0;
    }

    /// In a file that leaves no other field blank, a separator at a line's end adds no cell.
    void dropStraySeparators()
    {
        for (CsvRow& row : m_rows) {
            if (!m_form.blankIsEmpty && row.text.ends_with(m_form.separator))
                --row.fields;
        }
    }

    /// Among rows that are all written out in full, a blank line is spacing and not a row.
    void dropStrayBlankLines()
    {
        const auto isBlank = [](const CsvRow& row) { return row.fields == 0; };
        const auto blank = std::find_if(m_rows.begin(), m_rows.end(), isBlank);
        if (blank == m_rows.end() || m_form.blankIsEmpty)
            return;
        std::vector<CsvRow> written = m_rows;
        std::erase_if(written, isBlank);
        const auto [least, most] = std::minmax_element(written.begin(), written.end(), hasFewerFields);
        if (written.size() < 2 || least->fields < 2 || least->fields != most->fields)
            return;
        m_layer.doubt = {Tr::tr("this blank line is skipped; for an empty row, write -1"), blank->line};
        m_rows = std::move(written);
    }

    void doubtUnevenRows()
    {
        const int width = m_layer.cells.size().width();
        const auto row = std::find_if(m_rows.begin(), m_rows.end(),
                                      [width](const CsvRow& each) { return each.fields < width; });
        if (row == m_rows.end() || m_form.blankIsEmpty)
            return;
        m_layer.doubt = {Tr::tr("this row has %1 cells and the longest has %2; the rest of it is empty")
                             .arg(row->fields)
                             .arg(width),
                         row->line};
    }

    /// A spreadsheet adds such rows for cells that were once touched, and they make the map taller.
    void doubtBareLastRows()
    {
        const auto isBare = [this](const CsvRow& row) {
            return row.text.find_first_not_of(m_form.separator) == nowhere;
        };
        const auto first = std::find_if_not(m_rows.rbegin(), m_rows.rend(), isBare).base();
        if (first == m_rows.begin() || first == m_rows.end() ||
            std::any_of(m_rows.begin(), first, [this](const CsvRow& row) { return hasBlankField(row.text); }))
            return;
        m_layer.doubt = {
            Tr::tr("from here the rows hold only separators, and count as empty rows of the map; "
                   "delete them, or write -1 in them"),
            first->line};
    }

    Status parseRow(const CsvRow& row)
    {
        const char* next = row.text.data();
        const char* const end = next + row.text.size();
        const char separator = m_form.separator;
        for (int x = 0; x < row.fields; ++x) {
            qint32 plain = 0;
            auto [stop, error] = std::from_chars(next, end, plain);
            if (error == std::errc() && (stop == end || *stop == separator)) {
                m_cells[x] = static_cast<Cell>(plain);
            } else {
                stop = std::find(next, end, separator);
                const std::optional<Cell> cell = parseUnusualField({next, stop});
                if (!cell)
                    return notANumber({next, stop}, x, row.line);
                m_cells[x] = *cell;
            }
            next = stop == end ? end : stop + 1;
        }
        return {};
    }

    /// Blank, padded, quoted or past the signed numbers.
    std::optional<Cell> parseUnusualField(std::string_view field)
    {
        const auto isWrapping = [](char c) { return c == '"' || blanks.find(c) != nowhere; };
        while (!field.empty() && isWrapping(field.front()))
            field.remove_prefix(1);
        while (!field.empty() && isWrapping(field.back()))
            field.remove_suffix(1);
        if (field.empty())
            return emptyCell;
        qint64 number = 0;
        const char* const end = field.data() + field.size();
        const auto [stop, error] = std::from_chars(field.data(), end, number);
        if (error != std::errc() || stop != end || number < std::numeric_limits<qint32>::min() ||
            number > emptyCell)
            return std::nullopt;
        m_form.unsignedFlips |= number > std::numeric_limits<qint32>::max();
        return static_cast<Cell>(number);
    }

    static Failure notANumber(std::string_view field, int x, int line)
    {
        const QString shown =
            QString::fromUtf8(field.data(), std::min<qsizetype>(field.size(), 30)).simplified();
        return {Tr::tr("\"%1\" in column %2 is not a tile number").arg(shown, QString::number(x + 1)), line};
    }

    std::string_view m_text;
    LayerFile& m_layer;
    LayerForm& m_form;
    std::vector<CsvRow> m_rows;
    std::vector<Cell> m_cells;
};

/// Blanks in the last column alone would be read as stray separators.
bool blanksReadBack(const TileLayer& cells)
{
    std::vector<Cell> row(std::max(0, cells.size().width() - 1));
    for (int y = 0; y < cells.size().height(); ++y) {
        cells.readRow({0, y}, row);
        if (std::find(row.begin(), row.end(), emptyCell) != row.end())
            return true;
    }
    return false;
}

} // namespace

Result<LayerFile> decodeCsvLayer(const QByteArray& bytes)
{
    LayerFile layer;
    QByteArray text = bytes;
    // Digits need no decoding, which for a large layer would cost more than parsing it.
    if (QStringConverter::encodingForData(bytes)) {
        const Result<TextFile> decoded = decodeText(bytes);
        if (!decoded)
            return decoded.failure();
        layer.form.byteOrderMark = decoded->byteOrderMark;
        text = decoded->text.toUtf8();
    }
    if (const Status status = CsvReader({text.constData(), static_cast<size_t>(text.size())}, layer).read();
        !status)
        return status.failure();
    return layer;
}

QByteArray encodeCsvLayer(const LayerFile& layer)
{
    constexpr int longestField = 12;
    const LayerForm& form = layer.form;
    const QSize size = layer.cells.size();
    const bool blankIsEmpty = form.blankIsEmpty && blanksReadBack(layer.cells);
    std::vector<Cell> row(size.width());
    std::vector<char> line(row.size() * longestField);
    QByteArray bytes;
    for (int y = 0; y < size.height() && !row.empty(); ++y) {
        layer.cells.readRow({0, y}, row);
        char* next = line.data();
        for (const Cell cell : row) {
            const bool isUnsigned = form.unsignedFlips && cell != emptyCell;
            const qint64 number = isUnsigned ? qint64(cell) : qint64(static_cast<qint32>(cell));
            if (cell != emptyCell || !blankIsEmpty)
                next = std::to_chars(next, next + longestField, number).ptr;
            *next++ = form.separator;
        }
        bytes.append(line.data(), next - 1 - line.data());
        if (y + 1 < size.height() || form.endsWithLineEnd)
            bytes += form.lineEnd;
    }
    return form.byteOrderMark ? encodeText({QString::fromLatin1(bytes), form.byteOrderMark}) : bytes;
}

} // namespace ws
